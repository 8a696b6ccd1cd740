package secrets

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/pattern"
	"github.com/deploylint/deploylint/internal/text/wording"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var _ = c.Add(&Family, "ssm-invalid", report.Error, ssmTables...)

var ssmTables = []c.Table{
	{Service: "Systems Manager", Noun: "parameter", Types: []string{stack.ParameterType}, Rows: parameterRows},
	{Service: "Systems Manager", Noun: "document", Types: []string{"AWS::SSM::Document"}, Rows: documentRows},
}

func parameterRows() []*c.Row {
	return []*c.Row{
		{Name: "name-reserved", Source: c.Preflight, CfnLint: []string{"W3701"}, In: "Name", Check: reservedName("aws", "ssm"),
			Says: "A parameter's name does not start with `aws` or `ssm`, in any letter case, with or without a slash"},
		{Name: "secure-string", Source: c.CfnLint("E3030"), Key: "Type", Refuses: []string{"SecureString"}, Consequence: "which CloudFormation cannot create, so the deployment fails",
			Help: "use an AWS::SecretsManager::Secret, or put the parameter there outside the stack"},
		{Name: "name-form", Source: c.Preflight, In: "Name", Check: parameterName,
			Says: "The name is made of letters, digits and `_.-`, with single slashes between its parts and none at the end"},
		{Name: "value", Source: c.Preflight, In: "Value", Check: parameterValue, Says: "The value is not empty, and has no `{{ }}` but for a dynamic reference"},
		{Name: "pattern", Source: c.Preflight, In: "AllowedPattern", Check: fitsPattern, Says: "The value, or each item of a `StringList`, fits `AllowedPattern`"},
		{Name: "standard-length", Source: c.Preflight, When: standardTier, Key: "Value", Length: c.AtMost(4096),
			Help: "shorten the value, or write Tier: Advanced, which holds 8192 characters"},
		{Name: "length", Source: c.Preflight, When: c.When(c.Holds("", isNotStandard)), Key: "Value", Length: c.AtMost(8192),
			Help: "split the value, or keep it in a bucket"},
		{Name: "policies", Source: c.Preflight, When: standardTier, Forbids: []string{"Policies/*"}, Help: "write Tier: Advanced, or remove Policies"},
	}
}

// standardTier is not met without a Tier, since the account's default may be the advanced one.
var standardTier = c.When(c.Is("Tier", "Standard"))

func isNotStandard(_ c.Pass, parameter eval.Value) eval.Truth {
	return eval.Is(c.IsOneOf(parameter.Get("Tier"), "Standard") != eval.Yes)
}

func reservedName(prefixes ...string) func(c.Pass, eval.Value) {
	return func(p c.Pass, name eval.Value) {
		head := strings.ToLower(strings.TrimPrefix(p.Env.Resolve(name.Symbolic()).Head(), "/"))
		for _, prefix := range prefixes {
			if strings.HasPrefix(head, prefix) {
				p.Refuse(name, "is named %s, and names that start with %s are kept for AWS", name, prefix).
					Help("start the name with something other than %s", wording.Or(prefixes))
			}
		}
	}
}

func parameterName(p c.Pass, name eval.Value) {
	switch text := fault.Text(name.Symbolic()); {
	case strings.Contains(text, "${"):
	case strings.HasSuffix(text, "/"):
		p.Refuse(name, "is named %s, which ends with a slash", name).Help("remove the last slash")
	case strings.Contains(text, "//"):
		p.Refuse(name, "is named %s, which has two slashes in a row", name).Help("remove one of them")
	case !c.Whole(`[\w./\x00-]*`).MatchString(strings.TrimSpace(text)):
		p.Refuse(name, "is named %s, which has a character other than letters, digits and _.-/", name).Help("write - or _ in its place")
	}
}

func parameterValue(p c.Pass, value eval.Value) {
	text := fault.Text(c.Picked(p.Env, value))
	switch {
	case !value.IsScalar():
	// An empty Default stands for "the caller gives one".
	case text == "":
		p.Refuse(value, "has an empty Value").Help("give it a value, or a Condition that leaves the parameter out")
	case c.Whole(`.*\{\{[^{}]*\}\}.*`).MatchString(text) && !strings.Contains(text, "resolve:"):
		p.Refuse(value, "has {{ }} in its Value, which reads as a reference to another parameter").
			Help("use other brackets, or encode the value with Fn::Base64")
	}
}

// fitsPattern skips a pattern that only Java can read, and takes a match of any part for a fit.
func fitsPattern(p c.Pass, allowed eval.Value) {
	value := p.Owner.Get("Value")
	source, _ := allowed.Text()
	text, known := value.Text()
	expression := pattern.Compile(source)
	if !known || text == "" || expression == nil || expression.MatchString(text) {
		return
	}
	if p.Owner.Get("Type").Is("String") == eval.Yes ||
		slices.ContainsFunc(strings.Split(text, ","), func(item string) bool { return !expression.MatchString(item) }) {
		p.Refuse(value, "has a Value that does not fit its AllowedPattern %s", allowed).
			Help("correct the value or the pattern").Note(allowed, "the pattern")
	}
}
