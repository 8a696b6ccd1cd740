package monitoring

import (
	"slices"

	"github.com/deploylint/deploylint/internal/model/cloudwatch"
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/model/metricmath"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/wording"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const mathGuide = `CloudWatch guide, "Using metric math"`

var (
	staticOperators = []string{"GreaterThanThreshold", "GreaterThanOrEqualToThreshold", "LessThanThreshold", "LessThanOrEqualToThreshold"}
	bandOperators   = []string{"LessThanLowerOrGreaterThanUpperThreshold", "LessThanLowerThreshold", "GreaterThanUpperThreshold"}
)

var _ = c.Add(&Family, "alarm-invalid", report.Error, alarmTables...)

var alarmTables = []c.Table{
	{Service: "CloudWatch", Noun: "alarm", Types: []string{stack.AlarmType}, Others: []string{stack.CompositeAlarmType}, Rows: alarmRows},
	{Service: "CloudWatch", Noun: "composite alarm", Types: []string{stack.CompositeAlarmType}, Rows: compositeAlarmRows},
}

func alarmRows() []*c.Row {
	return []*c.Row{
		{Name: "threshold", Source: c.Preflight, Check: threshold,
			Says: "A static operator needs `Threshold`, and a band operator a `ThresholdMetricId` that names a query which returns data"},
		{Name: "action", Source: c.API("cloudwatch PutMetricAlarm") + ", " + c.Preflight, Types: []string{stack.AlarmType, stack.CompositeAlarmType},
			Check: actions, Says: "Each action is the ARN of something that alarms can call; a composite or band alarm calls no scaling policy"},
		{Name: "statistic", Source: c.Preflight, Check: statistics, Says: "`ExtendedStatistic` and `Stat` are known statistics, with percentiles up to p100"},
		{Name: "statistic-missing", Source: c.API("cloudwatch PutMetricAlarm"), When: c.When(c.Set("MetricName"), c.Quietly(c.Unset("Metrics"))), AnyOf: []string{"Statistic", "ExtendedStatistic"}},
		{Name: "low-samples", Source: c.Preflight, Apart: []string{"Statistic", "EvaluateLowSampleCountPercentile"},
			Help: "remove EvaluateLowSampleCountPercentile, which is only for a percentile in ExtendedStatistic"},
		{Name: "id-repeated", Source: c.API("cloudwatch MetricDataQuery"), CfnLint: []string{"E3037"}, Unique: []string{"Metrics/*/Id"}},
		{Name: "query-kind", Source: c.Preflight, In: "Metrics/*", OneOf: []string{"Expression", "MetricStat"}},
		{Name: "returned", Source: c.Preflight, In: "Metrics", Check: returned, Says: "Exactly one query returns data, as each does by default; in a band alarm, two"},
		{Name: "query-count", Source: c.Preflight, In: "Metrics", Check: queryCounts, Says: "An alarm has at most 10 metrics and 10 expressions"},
		{Name: "expression", Source: mathGuide + ", " + c.Preflight, In: "Metrics/*/Expression", Check: expression,
			Says: "An expression has no `SEARCH`. It is well formed, names only defined ids, and has its functions in capitals (warnings)"},
		{Name: "loop", Source: "Inferred", Severity: report.Warning, In: "Metrics", Check: loops, Says: "No expression depends on itself (warning)"},
	}
}

func compositeAlarmRows() []*c.Row {
	return []*c.Row{
		{Name: "rule", Source: c.API("cloudwatch PutCompositeAlarm") + ", " + c.Preflight, In: "AlarmRule", Check: compositeRule,
			Says: "`AlarmRule` is made of `ALARM()`, `OK()`, `INSUFFICIENT_DATA()`, `AT_LEAST()`, `TRUE`, `FALSE`, `AND`, `OR` and `NOT`, and does not name its own alarm"},
		{Name: "suppressor", Source: c.Preflight, Together: []string{"ActionsSuppressor", "ActionsSuppressorWaitPeriod", "ActionsSuppressorExtensionPeriod"}},
	}
}

func threshold(p c.Pass, alarm eval.Value) {
	operator, band := alarm.Get("ComparisonOperator"), alarm.Get("ThresholdMetricId")
	switch name, _ := operator.Text(); {
	case slices.Contains(staticOperators, name) && alarm.Get("Threshold").Absent():
		p.Refuse(operator.Use(), "compares by %s and has no Threshold", name).Help("add Threshold, or compare with an anomaly band by %s", wording.Or(bandOperators))
	case !slices.Contains(bandOperators, name):
	case band.Absent():
		p.Refuse(operator.Use(), "compares by %s and has no ThresholdMetricId", name).
			Help("name the query with ANOMALY_DETECTION_BAND in ThresholdMetricId, or use an operator such as GreaterThanThreshold")
	case band.IsScalar() && alarm.Has(band, "Metrics/*/Id") == eval.No:
		p.Refuse(band, "has ThresholdMetricId %s, which is the id of no query", band).Help("give the Id of the query with ANOMALY_DETECTION_BAND")
	default:
		for query := range alarm.All("Metrics/*") {
			if query.Get("Id").Equals(band) == eval.Yes && query.Get("ReturnData").Bool(true) == eval.No {
				p.Refuse(query.Get("ReturnData"), "has the band %s, which returns no data", band).Help("set its ReturnData to true")
			}
		}
	}
}

// callable holds the services of the ARNs that an alarm can call. The first two are EC2's actions.
var callable = []string{"automate", "swf", "autoscaling", "sns", "lambda", "ssm", "ssm-incidents", "aiops"}

func actions(p c.Pass, alarm eval.Value) {
	const help = "give the ARN of a topic, a function, a scaling policy, an EC2 action or a Systems Manager action"
	for action := range alarm.All("AlarmActions/*", "OKActions/*", "InsufficientDataActions/*") {
		switch service := p.ServiceOf(action); {
		case p.IsNoARN(action):
			p.OfferARN(p.Refuse(action, "has the action %s, which is no ARN", action).Help(help).RootCause(), action, callable...)
		case service == "":
		case !slices.Contains(callable, service):
			// CloudWatch adds actions, so only a common type of resource is sure to be none.
			p.Doubting(p.Identify(action.Symbolic()).Type == "").Refuse(action, "has the action %s, and alarms cannot call %s", action, service).Help(help)
		case p.Owner.Is(stack.CompositeAlarmType) && slices.Contains(callable[:3], service):
			p.Refuse(action, "has the action %s, and a composite alarm cannot act on EC2 or Auto Scaling", action).Help("move the action to a metric alarm")
		case service == "autoscaling" && alarm.Get("ThresholdMetricId").Given() == eval.Yes:
			p.Refuse(action, "has the action %s, and an anomaly alarm cannot scale", action).Help("scale from an alarm with a static Threshold")
		}
	}
}

func statistics(p c.Pass, alarm eval.Value) {
	for statistic := range alarm.All("ExtendedStatistic", "Metrics/*/MetricStat/Stat") {
		p.Parse(statistic, "a statistic", metricmath.CheckStatistic)
	}
}

func compositeRule(p c.Pass, rule eval.Value) {
	if !rule.IsScalar() {
		return
	}
	children, found := cloudwatch.CheckRule(p.Stack, c.Picked(p.Env, rule))
	for _, child := range children {
		// A Ref to itself is a dependency cycle, which another rule reports.
		if found == nil && child.Alarm == p.Owner && !p.DependsOn(p.Owner, p.Owner) {
			found = fault.At(child.Word, "names the alarm itself").Advise("name only the alarms that it sums up")
		}
	}
	if found != nil {
		p.RefuseText(rule, "a rule", found)
	}
}
