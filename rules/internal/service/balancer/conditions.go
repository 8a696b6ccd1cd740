package balancer

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var (
	conditionSource = c.API("elbv2 RuleCondition")
	matchedValues   = []string{
		"Values/*", "HostHeaderConfig/Values/*", "PathPatternConfig/Values/*", "HttpHeaderConfig/Values/*",
		"HttpRequestMethodConfig/Values/*", "SourceIpConfig/Values/*", "QueryStringConfig/Values/*",
	}
)

var conditions = c.Table{Service: service, Noun: "listener rule", Types: []string{stack.ListenerRuleType}, Rows: conditionRows}

func conditionRows() []*c.Row {
	return []*c.Row{
		{Name: "condition-values", Source: c.Preflight, In: "Conditions", Check: conditionValues, Says: "A rule has 1 to 5 condition values in all"},
		{Name: "condition-length", Source: conditionSource, In: "Conditions/*", Check: c.At(valueLength, append([]string{"QueryStringConfig/Values/*/Value"}, matchedValues...)...), Says: "A condition value has at most 128 characters"},
		{Name: "condition-field", Source: conditionSource, In: "Conditions/*", Key: "Field",
			Words: []string{"host-header", "path-pattern", "http-header", "http-request-method", "query-string", "source-ip"}},
		{Name: "condition-empty", Source: c.Preflight, In: "Conditions/*", Check: matchesSomething, Says: "A condition has a value to match"},
		{Name: "condition-twice", Source: conditionSource, Check: fieldsOnce, Says: "A rule has one condition each of host, path, method and source"},
	}
}

func conditionValues(p c.Pass, list eval.Value) {
	const most = 5
	if list.Empty() == eval.Yes {
		p.Refuse(list, "has no condition").Help("add a condition, such as the path pattern /*")
		return
	}
	count := p.Sum(list, func(condition eval.Value) int {
		// Values may repeat what the condition's config says.
		return max(len(condition.Collect(matchedValues[0])), len(condition.Collect(matchedValues[1:]...)))
	})
	if count > most {
		p.Refuse(list, "has %d condition values, where the most is %d", count, most).Help("split it into several rules")
	}
}

func matchesSomething(p c.Pass, condition eval.Value) {
	var empty []eval.Value
	for _, path := range matchedValues {
		config := strings.TrimSuffix(path, "Values/*")
		switch list := condition.Find(config + "Values"); {
		case list.Empty() != eval.Yes || !condition.Find(config+"RegexValues").Absent():
			return
		case list.Node().IsList():
			empty = append(empty, list)
		}
	}
	if len(empty) > 0 {
		p.Refuse(empty[0], "has a condition with no value to match").Help("list a value, or remove the condition")
	}
}

func valueLength(p c.Pass, value eval.Value) {
	const longest = 128
	if length, _ := c.Characters(value.Symbolic()); length > longest {
		p.Refuse(value, "has a condition value of %d characters, where the most is %d", length, longest).Help("shorten it with a wildcard")
	}
}

func fieldsOnce(p c.Pass, rule eval.Value) {
	for first, second := range rule.Pairs("Conditions/*/Field") {
		if first.Equals(second) == eval.Yes && c.IsOneOf(first, "host-header", "path-pattern", "http-request-method", "source-ip") == eval.Yes {
			p.Refuse(second, "has two %s conditions", second).Help("put the values in one condition").Note(first, "the first")
		}
	}
}
