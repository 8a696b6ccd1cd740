package traffic

import (
	"iter"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/rules/internal/check"
)

// stagePercents yields each PercentTraffic of an API Gateway canary, with the resource that sets it.
func stagePercents(p *check.Pass) iter.Seq2[*stack.Resource, eval.Value] {
	return func(yield func(*stack.Resource, eval.Value) bool) {
		for _, r := range p.Written {
			var settings []string
			switch r.Type {
			case "AWS::ApiGateway::Stage", "AWS::Serverless::Api":
				settings = []string{"CanarySetting"}
			case "AWS::ApiGateway::Deployment":
				settings = []string{"DeploymentCanarySettings", "StageDescription/CanarySetting"}
			default:
				continue
			}
			for path := range eval.Apart(p.Env, settings...) {
				for percent := range r.Get().All(path + "/PercentTraffic") {
					if r.Exists() != eval.No && !yield(r, percent) {
						return
					}
				}
			}
		}
	}
}

// additionalVersions yields each version that a Lambda alias weights beside its own, with the alias.
func additionalVersions(p *check.Pass) iter.Seq2[*stack.Resource, eval.Value] {
	return func(yield func(*stack.Resource, eval.Value) bool) {
		for alias := range p.Each(stack.AliasType) {
			for version := range versionWeights(alias).Each() {
				if version.IsMap() && !yield(alias, version) {
					return
				}
			}
		}
	}
}

func versionWeights(alias *stack.Resource) eval.Value {
	return alias.Get("RoutingConfig", "AdditionalVersionWeights")
}
