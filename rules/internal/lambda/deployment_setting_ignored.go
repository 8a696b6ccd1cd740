package lambda

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var _ = Family.Add(check.Rule{
	ID: "deployment-setting-ignored", Severity: report.Warning, Types: []string{sam.FunctionType}, Check: checkDeploymentSettingIgnored,
})

func checkDeploymentSettingIgnored(p *check.Pass) {
	for _, function := range written(p, sam.FunctionType) {
		enabled := function.PropertiesNode().Get(sam.PreferenceKey, "Enabled")
		if !takenAsTrue(p, enabled) || p.Rewritten(enabled) {
			continue
		}
		finding := p.Report(enabled,
			"SAM takes `Enabled: %s` as true without evaluating it, so the deployment preference applies in every stage",
			enabled).RootCause()
		if strings.EqualFold(enabled.Value(), "false") {
			finding.Help("write false, in lower case")
			continue
		}
		finding.Help("write true, false or a Ref to a parameter, or leave Enabled out and choose the Type: `!If [Condition, " +
			"Canary10Percent5Minutes, AllAtOnce]`")
	}
}

// takenAsTrue reports whether Enabled counts as true only because SAM does not understand it. SAM resolves a
// parameter and Fn::FindInMap, takes false, "false" and "False" as off, and whatever else is not empty as on.
func takenAsTrue(p *check.Pass, enabled *tree.Node) bool {
	if enabled.IsScalar() {
		return enabled.Type == tree.StringType && !strings.EqualFold(enabled.Text, "true") &&
			!slices.Contains([]string{"", "false", "False"}, enabled.Text)
	}
	switch function, argument := enabled.Call(); {
	case extended(p), function == "Fn::FindInMap", function == "Fn::Transform":
		return false
	case function == "Ref":
		name := argument.Value()
		return p.Env.Parameter(name) == nil && (p.Env.HasCondition(name) || p.Resource(name) != nil)
	}
	return len(enabled.Pairs()) > 0
}
