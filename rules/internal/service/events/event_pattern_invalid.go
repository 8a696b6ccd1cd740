package events

import (
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/eventpattern"
	"github.com/deploylint/deploylint/internal/model/spec"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	ruler      = "aws/event-ruler, " + c.Preflight
	snsFilters = `SNS guide, "Filter policy constraints"`
)

var _ = c.Add(&Family, "event-pattern-invalid", report.Error, eventPatternTables...)

var eventPatternTables = []c.Table{
	{Service: "EventBridge", Noun: "rule", Types: []string{stack.RuleType}, Rows: ruleRows},
	{Service: "EventBridge", Noun: "archive", Types: []string{"AWS::Events::Archive"}, Rows: archiveRows},
	{Service: "EventBridge", Noun: "pipe", Types: []string{pipeType}, Rows: pipeRows},
	{Service: "Lambda", Noun: "event source mapping", Types: []string{stack.EventSourceMappingType}, Rows: eventSourceMappingRows},
	{Service: "SNS", Noun: "subscription", Types: []string{"AWS::SNS::Subscription"}, Rows: subscriptionRows},
}

func ruleRows() []*c.Row {
	return []*c.Row{
		{Name: "rule", Source: ruler, In: "EventPattern", Check: pattern, Says: "A rule's pattern is well formed, and is not empty unless the rule has a schedule"},
	}
}

func archiveRows() []*c.Row {
	return []*c.Row{
		{Name: "archive", Source: ruler, In: "EventPattern", Check: pattern, Says: "An archive's pattern is well formed"},
	}
}

func pipeRows() []*c.Row {
	return []*c.Row{
		{Name: "pipe", Source: ruler, In: "SourceParameters/FilterCriteria/Filters/*/Pattern", Check: pattern, Says: "A pipe's filters are patterns that are not empty"},
	}
}

func eventSourceMappingRows() []*c.Row {
	return []*c.Row{
		{Name: "mapping", Source: ruler, In: "FilterCriteria/Filters/*/Pattern", Check: pattern, Says: "An event source mapping's filters are patterns"},
	}
}

func subscriptionRows() []*c.Row {
	return []*c.Row{
		{Name: "policy", Source: snsFilters + ", " + c.Preflight, In: "FilterPolicy", Check: filterPolicy,
			Says: "A filter policy is a pattern with numbers within ±10⁹, and nests only if `FilterPolicyScope` is `MessageBody`"},
		{Name: "policy-size", Source: snsFilters, In: "FilterPolicy", Check: filterPolicySize,
			Says: "A filter policy has at most 5 keys with lists, and the product of their lengths is at most 150"},
	}
}

const patternHelp = `write a JSON map with a list for each key, as in {"source": ["shop.orders"]}`

func pattern(p c.Pass, value eval.Value) {
	p.RefuseNotJSON(value, "a pattern", patternHelp)
	document := value.Document()
	if eventpattern.IsEmpty(document) && p.Owner.Get("ScheduleExpression").Absent() {
		// Only rules and pipes are known to refuse it.
		p.Doubting(!p.Owner.Is(stack.RuleType, pipeType)).Refuse(document, "has an empty pattern").
			Help(`name at least one key; {"source": [{"prefix": ""}]} matches every event on a bus`)
	}
	eventpattern.Reader{Report: reporter(p, "a pattern")}.Read(document)
}

func filterPolicy(p c.Pass, value eval.Value) {
	p.RefuseNotJSON(value, "a filter policy", patternHelp)
	flat := eval.Settle(p.Env, func() bool { return p.Owner.Get("FilterPolicyScope").Is("MessageBody") == eval.No })
	eventpattern.Reader{Report: reporter(p, "a filter policy"), Largest: 1e9, Flat: flat}.Read(value.Document())
}

func filterPolicySize(p c.Pass, value eval.Value) {
	const mostKeys, mostCombinations = 5, 150
	policy := value.Document()
	switch size := eventpattern.Measure(policy); {
	case size.Leaves > mostKeys:
		// Editions of the guide differ on whether nested keys count.
		top, _ := policy.Count()
		p.Doubting(top <= mostKeys).Refuse(value, "has a filter policy with %d keys, above the limit of %d", size.Leaves, mostKeys).
			Help("filter on at most %d keys, and on the rest in the subscriber", mostKeys)
	case size.Combinations > mostCombinations:
		p.Refuse(value, "has a filter policy with at least %d combinations of values, above the limit of %d", size.Combinations, mostCombinations).
			Help("shorten the lists until the product of their lengths is at most %d, or use several subscriptions", mostCombinations)
	}
}

func reporter(p c.Pass, noun string) func(eventpattern.Fault) {
	return func(found eventpattern.Fault) {
		problem := found.Problem
		if found.Doubtful {
			problem += ", which was not known on " + spec.Date()
		}
		finding := p.Doubting(found.Doubtful).RefusePart(found.At, noun, problem).Help("%s", found.Help)
		if key, _ := found.At.Where(); found.Guess != nil {
			finding.Respell(*found.Guess, key)
		}
	}
}
