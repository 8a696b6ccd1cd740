package lambda

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/rollout"
	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var _ = Family.Add(check.Rule{
	ID: "version-not-published", Severity: report.Warning,
	Types: []string{sam.FunctionType, stack.VersionType, stack.AliasType}, Check: checkVersionNotPublished,
})

func checkVersionNotPublished(p *check.Pass) {
	for _, function := range written(p, sam.FunctionType) {
		if function.PropertiesNode().Get(sam.AliasKey) != nil && !p.Rewritten(function.Node) {
			checkAutoPublish(p, function)
		}
	}
	for version := range p.Each(stack.VersionType) {
		if !version.Generated() && !p.Rewritten(version.Node) {
			checkPlainVersion(p, version)
		}
	}
	for r := range rollout.Each(p.Stack, rollout.Lambda) {
		if version := r.Subject.Get("FunctionVersion"); version.Is("$LATEST") == eval.Yes {
			p.Report(version,
				"alias %s points to $LATEST, so new code is live at once and CodeDeploy never has two versions to shift between",
				r.Subject.ID).
				Help("publish an AWS::Lambda::Version, and point the alias at its Version attribute")
		}
	}
}

// releaseKeys returns the parts of a SAM function's code location that change with each release. A bucket
// does not.
func releaseKeys(properties *tree.Node) []*tree.Node {
	location := properties.Get("CodeUri")
	if location.IsMap() && !location.IsCall() {
		return []*tree.Node{location.Get("Key"), location.Get("Version")}
	}
	return []*tree.Node{location, properties.Get("ImageUri")}
}

// checkAutoPublish judges what SAM hashes into the version's logical id, which must change for a new version.
func checkAutoPublish(p *check.Pass, function *stack.Resource) {
	properties := function.PropertiesNode()
	var lookup *tree.Node
	parameterised := false
	for _, key := range releaseKeys(properties) {
		key.Walk(func(n *tree.Node) bool {
			switch name, _ := n.Call(); name {
			case "Fn::FindInMap":
				lookup = n
				return false
			case "Ref", "Fn::Sub":
				parameterised = parameterised || slices.ContainsFunc(p.ReferencesIn(n), func(r stack.Reference) bool {
					return p.Env.Parameter(r.Name) != nil
				})
			}
			return true
		})
	}
	location := properties.Get("CodeUri")
	local := location.IsScalar() && !strings.HasPrefix(location.Text, "s3://")
	switch hash := properties.Get("AutoPublishCodeSha256"); {
	case hash.IsScalar() && hash.Text != "" && (local || parameterised || lookup != nil):
		p.Report(hash,
			"function %s has a fixed AutoPublishCodeSha256, so new code publishes no version and the alias stays on the old one",
			function.ID).
			Help("remove it, or pass the hash in as a parameter")
	case hash == nil && lookup != nil && !parameterised && !extended(p):
		p.Report(lookup, "SAM does not look up the code location of %s, "+
			"so a change to the mapping publishes no version and the alias stays on the old code", function.ID).
			Help("pass the location in as a parameter, or list %s before the SAM transform", stack.ExtensionsTransform)
	}
}

func checkPlainVersion(p *check.Pass, version *stack.Resource) {
	function := subjectOf(p, version).Function
	if function == nil || mayChange(p, version, function) {
		return
	}
	following := append(parametersIn(p, function.PropertiesNode(), "FunctionName"), version.References()...)
	used := parametersIn(p, function.Get("Code").Node(), "S3Key", "S3ObjectVersion", "ImageUri", "ZipFile")
	if len(used) == 0 || slices.ContainsFunc(used, func(r stack.Reference) bool {
		// The CDK's first version passed assets in as parameters, and renamed the version with them.
		return mentions(following, r.Name) || strings.HasPrefix(r.Name, "AssetParameters")
	}) {
		return
	}
	p.Report(version,
		"version %s does not change with %s, which chooses the code of %s, so new code is deployed but never published",
		version.ID, used[0].Name, function.ID).
		Help("use the parameter in the version too: `Description: !Ref %s`", used[0].Name).
		Note(used[0].Node, "the code depends on this")
}

// mayChange reports whether a version's Description or CodeSha256 can differ between two deployments of one
// template, which replaces the version.
func mayChange(p *check.Pass, version, function *stack.Resource) bool {
	moves := func(part eval.Part) bool {
		return part.Kind == eval.Opaque || p.Of(part) != nil && p.Of(part) != function
	}
	return slices.ContainsFunc([]string{"Description", "CodeSha256"}, func(key string) bool {
		value := version.Get(key)
		return len(parametersIn(p, version.PropertiesNode(), key)) > 0 ||
			!value.Absent() && slices.ContainsFunc(value.Symbolic(), moves)
	})
}
