package monitoring

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/model/logfilter"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	logGroupType     = "AWS::Logs::LogGroup"
	metricFilterType = "AWS::Logs::MetricFilter"
	subscriptionType = "AWS::Logs::SubscriptionFilter"
	patternGuide     = `CloudWatch Logs guide, "Filter pattern syntax"`
)

var filterTypes = []string{metricFilterType, subscriptionType}

var _ = addLogFilterInvalid()

// addLogFilterInvalid makes the rows anew for each template, so that they share one index of its filters.
func addLogFilterInvalid() *check.Rule {
	rule := c.Add(&Family, "log-filter-invalid", report.Error, logFilters(nil))
	rule.Check = func(p *check.Pass) {
		table := logFilters(groupFilters(p, p.OfType(filterTypes...)))
		table.Run(p, rule.Severity)
	}
	return rule
}

func logFilters(earlier neighbours) c.Table {
	metrics, subscriptions := []string{metricFilterType}, []string{subscriptionType}
	return c.Table{Service: "CloudWatch Logs", Noun: "filter", Types: filterTypes, Rows: func() []*c.Row {
		return []*c.Row{
			{Name: "pattern", Source: patternGuide + ", " + c.Preflight, In: "FilterPattern", Check: filterPattern,
				Says: "A pattern is well formed, with at most 2 regular expressions, which have no parentheses or multi-byte characters"},
			{Name: "subscriptions", Source: c.API("logs PutSubscriptionFilter"), CfnLint: []string{"E2529"}, Types: subscriptions,
				Check: earlier.atMost(2, "subscription filter", isOfType(subscriptionType), "remove one, and fan out from the destination of another"),
				Says:  "A log group has at most 2 subscription filters"},
			{Name: "metric-filters", Source: c.API("logs PutMetricFilter"), Types: metrics,
				Check: earlier.atMost(100, "metric filter", isOfType(metricFilterType), "merge filters, and tell their metrics apart by dimensions"),
				Says:  "A log group has at most 100 metric filters"},
			{Name: "regex-filters", Source: patternGuide,
				Check: earlier.atMost(5, "pattern with a regular expression", hasRegex, "match with terms, or with * as a wildcard, in some of them"),
				Says:  "A log group has at most 5 patterns with regular expressions"},
			{Name: "infrequent-access", Source: c.Preflight, In: "LogGroupName", Check: standardClass, Says: "A log group of the class `INFREQUENT_ACCESS` has no filters"},
			{Name: "function-group", Source: c.Report("gilt/s3-sftp-bridge#2"), Severity: report.Warning, In: "LogGroupName", Check: groupIsMade,
				Says: "The log group of a function of the template is declared (a warning)"},
			{Name: "destination", Source: c.Preflight, Types: subscriptions, Check: destination,
				Says: "A destination is Kinesis or Firehose with `RoleArn`, Lambda without, or a destination of CloudWatch Logs"},
			{Name: "namespace", Source: c.Preflight, Types: metrics, In: "MetricTransformations/*/MetricNamespace", Check: ownNamespace,
				Says: "A metric's namespace does not start with `AWS/`"},
			{Name: "dimension", Source: c.Preflight, Types: metrics, In: "MetricTransformations/*/Dimensions/*/Value", Check: dimension,
				Says: "The value of a dimension selects a field of a JSON or space-delimited pattern"},
			{Name: "default-value", Source: c.Preflight, Types: metrics, In: "MetricTransformations/*", Apart: []string{"Dimensions", "DefaultValue"}},
		}
	}}
}

func filterPattern(p c.Pass, pattern eval.Value) {
	p.Parse(pattern, "a pattern", func(text string) *fault.Fault {
		_, found := logfilter.Parse(text)
		return found
	})
}

func patternOf(filter *stack.Resource) logfilter.Pattern {
	pattern, _ := logfilter.Parse(fault.Text(filter.Get("FilterPattern").Symbolic()))
	return pattern
}

func standardClass(p c.Pass, name eval.Value) {
	group, _ := p.Resolve(name, logGroupType)
	if group != nil && group.Get("LogGroupClass").Is("INFREQUENT_ACCESS") == eval.Yes {
		p.Refuse(name.Use(), "is on log group %s, whose class INFREQUENT_ACCESS takes no filters", group.ID).
			Help("use a log group of the class STANDARD").Note(group.Get("LogGroupClass"), "the class")
	}
}

func destination(p c.Pass, filter eval.Value) {
	arn, role := filter.Get("DestinationArn"), filter.Get("RoleArn")
	switch service := p.ServiceOf(arn); service {
	case "", "logs":
	case "kinesis", "firehose":
		if role.Absent() {
			p.Refuse(arn.Use(), "sends to a stream with no RoleArn").Help("add the RoleArn of a role that logs.amazonaws.com can assume, and that allows %s:PutRecord", service)
		}
	case "lambda":
		if role.Given() == eval.Yes {
			p.Refuse(role.Use(), "sends to a function and has a RoleArn").Help("remove RoleArn, and let logs.amazonaws.com call the function with an AWS::Lambda::Permission")
		}
	default:
		p.Refuse(arn, "sends to %s, and %s takes no subscription", arn, service).Help("send to a function, a Kinesis stream or a Firehose stream")
	}
}

func ownNamespace(p c.Pass, namespace eval.Value) {
	if strings.HasPrefix(p.Env.Resolve(namespace.Symbolic()).Head(), "AWS/") {
		p.Refuse(namespace, "publishes to %s, and namespaces that start with AWS/ are reserved", namespace).Help("use a namespace of your own")
	}
}

func dimension(p c.Pass, value eval.Value) {
	switch head := p.Env.Resolve(value.Symbolic()).Head(); {
	case head != "" && !strings.HasPrefix(head, "$"):
		p.Refuse(value, "has the dimension value %s, which selects no field", value).
			Help("select a field of the event, as in $.service or $status; put a constant in the metric's name or namespace")
	case patternOf(p.Owner).Kind == logfilter.Terms:
		pattern := p.Owner.Get("FilterPattern")
		p.Refuse(pattern, "has dimensions, and a pattern of plain terms, which has no fields").Help("write a JSON or space-delimited pattern, or remove Dimensions")
	}
}
