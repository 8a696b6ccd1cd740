package monitoring

import (
	"github.com/deploylint/deploylint/internal/model/cloudwatch"
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const widgets = "DashboardBody/widgets/*"

var _ = c.Add(&Family, "dashboard-invalid", report.Error, dashboardTables...)

var dashboardTables = []c.Table{
	{Service: "CloudWatch", Noun: "dashboard", Types: []string{"AWS::CloudWatch::Dashboard"}, Rows: dashboardRows},
}

func dashboardRows() []*c.Row {
	return []*c.Row{
		{Name: "name", Source: c.Preflight, In: "DashboardName", Check: dashboardName, Says: "The name is made of letters, digits, `-` and `_`"},
		{Name: "body", Source: c.Preflight, In: "DashboardBody", Check: dashboardBody, Says: "The body is a JSON map with a `widgets` list"},
		{Name: "widget-keys", Source: c.Preflight, In: widgets, Needs: []string{"type", "properties"}},
		{Name: "x", Source: c.Preflight, In: widgets, Key: "x", Range: c.Between(0, 23)},
		{Name: "y", Source: c.Preflight, In: widgets, Key: "y", Range: c.AtLeast(0)},
		{Name: "width", Source: c.Preflight, In: widgets, Key: "width", Range: c.Between(1, 24)},
		{Name: "height", Source: c.Preflight, In: widgets, Key: "height", Range: c.Between(1, 1000)},
		{Name: "metric-widget", Source: c.Preflight, In: widgets, When: widgetOf("metric"), Check: metricWidget,
			Says: "A metric widget has `region` and `metrics`, or else an alarm among its `annotations`"},
		{Name: "period", Source: c.Preflight, In: widgets, When: widgetOf("metric"), Check: widgetPeriod,
			Says: "A metric widget's `period` is 1, 5, 10, 20, 30 or a multiple of 60"},
		{Name: "text-widget", Source: c.Preflight, In: widgets, When: widgetOf("text"), Needs: []string{"properties/markdown"}},
		{Name: "alarm-widget", Source: c.Preflight, In: widgets, When: widgetOf("alarm"), Needs: []string{"properties/alarms"}},
	}
}

// widgetOf holds of a widget of a type that has properties.
func widgetOf(kind string) []c.Condition {
	return c.When(c.Is("type", kind), c.Holds("", func(_ c.Pass, widget eval.Value) eval.Truth {
		return eval.Is(widget.Get("properties").IsMap())
	}))
}

func dashboardName(p c.Pass, name eval.Value) { p.Parse(name, "a name", fault.InName) }

func dashboardBody(p c.Pass, text eval.Value) {
	const help = `write a JSON map of the form {"widgets": [...]}`
	p.RefuseNotJSON(text, "a body", help)
	body := text.Document()
	switch list := body.Get("widgets"); {
	case body.IsList() || body.IsMap() && list.Absent():
		p.Refuse(body, "has a body with no widgets key").Help(help)
	case list.IsMap() || list.IsScalar():
		p.Refuse(list, "has widgets that are not a list").Help(help)
	}
}

func metricWidget(p c.Pass, widget eval.Value) {
	switch properties := widget.Get("properties"); {
	case !properties.Get("annotations", "alarms").Absent():
	case properties.Get("metrics").Absent() && properties.Get("annotations").Absent():
		p.Refuse(properties, "has a metric widget with no metrics").Help(`add "metrics", or an alarm's ARN in "annotations"`)
	case properties.Get("region").Absent():
		p.Refuse(properties, "has a metric widget with no region").Help(`add "region": "${AWS::Region}" to its properties, in a body that is an Fn::Sub`)
	}
}

func widgetPeriod(p c.Pass, widget eval.Value) {
	period := widget.Get("properties", "period")
	if seconds, _ := period.Int(); seconds != 0 && seconds != 1 && seconds != 5 && !cloudwatch.ValidPeriod(seconds) {
		p.Refuse(period, "has a widget with a period of %d seconds", seconds).Help("write 1, 5, 10, 20, 30 or a multiple of 60")
	}
}
