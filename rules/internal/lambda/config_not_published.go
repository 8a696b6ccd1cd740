package lambda

import (
	"slices"

	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var _ = Family.Add(check.Rule{ID: "config-not-published", Severity: report.Info, Types: []string{sam.FunctionType}, Check: checkConfigNotPublished})

func checkConfigNotPublished(p *check.Pass) {
	if extended(p) {
		return
	}
	for _, function := range written(p, sam.FunctionType) {
		properties := function.PropertiesNode()
		if p.Rewritten(function.Node) || properties.Get(sam.AliasKey) == nil ||
			len(parametersIn(p, properties, "AutoPublishCodeSha256")) > 0 {
			continue
		}
		// A change to any of these renames or replaces the version.
		publishing := parametersIn(p, properties,
			"CodeUri", "ImageUri", "InlineCode", sam.AliasKey, "VersionDescription", "FunctionName")
		configuring := parametersIn(p, properties, "Environment", "MemorySize", "Timeout", "Layers")
		unpublished := slices.DeleteFunc(configuring, func(r stack.Reference) bool { return mentions(publishing, r.Name) })
		if len(unpublished) == 0 {
			continue
		}
		// The function's own line is shown rather than one in Globals.
		shown := unpublished[max(0, slices.IndexFunc(unpublished, func(r stack.Reference) bool { return !inGlobals(r.Node) }))]
		p.Report(shown.Node, "a change to parameter %s alone publishes no version of %s, so its alias keeps the old value",
			shown.Name, function.ID).
			Help("list %s before the SAM transform; also set AutoPublishAliasAllProperties, without which no change to Timeout, "+
				"Runtime, Handler or Layers is published",
				stack.ExtensionsTransform)
	}
}
