package wiring

import (
	"slices"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/links"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/wording"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var _ = Family.Add(check.Rule{ID: "api-deployment-too-early", Severity: report.Warning, Types: []string{stack.MethodType}, Check: checkDeploymentTooEarly})

func checkDeploymentTooEarly(p *check.Pass) {
	order := links.NewOrder()
	for _, api := range p.OfType(stack.RestAPIType) {
		deployments, methods := p.Referrers(api, stack.APIDeploymentType), p.Referrers(api, stack.MethodType)
		if len(deployments) == 0 || len(methods) == 0 || p.Macro || p.Open || handedOver(p, api) {
			continue
		}
		late := slices.DeleteFunc(slices.Clone(methods), func(method *stack.Resource) bool {
			return slices.ContainsFunc(deployments, func(deployment *stack.Resource) bool {
				return order.Waits(deployment, method) || order.Waits(method, deployment)
			})
		})
		for deployment := range stack.Existing(deployments) {
			if reportLateMethods(p, api, deployment, late, len(late) == len(methods)) {
				break
			}
		}
	}
}

// reportLateMethods reports those of some methods that can exist together with a deployment, if any can.
func reportLateMethods(p *check.Pass, api, deployment *stack.Resource, late []*stack.Resource, noneAwaited bool) bool {
	belongs := func(r *stack.Resource) bool {
		owner, _ := p.Resolve(r.Get("RestApiId"), stack.RestAPIType)
		return owner == api && r.Exists() == eval.Yes
	}
	late = slices.DeleteFunc(slices.Clone(late), func(method *stack.Resource) bool {
		return !p.Env.Possibly(func() bool { return belongs(method) })
	})
	if len(late) == 0 || !belongs(deployment) {
		return false
	}
	names := make([]string, len(late))
	for i, method := range late {
		names[i] = method.ID
	}
	consequence := "its stage may lack " + plural(len(late), "that method", "those methods")
	if noneAwaited && api.Get("Body").Absent() && api.Get("BodyS3Location").Absent() {
		consequence = "it may be taken of an empty API, which API Gateway refuses"
	}
	finding := p.Report(deployment, "the deployment of API %s does not wait for %s, so %s", api.ID, wording.Some(names), consequence).
		Note(late[0], "a method that may come too late")
	switch optional := slices.IndexFunc(late, func(method *stack.Resource) bool { return !existsWith(method, deployment) }); {
	case deployment.Generated():
		finding.Help("SAM's deployment cannot wait for a method: declare it as an event or in the definition, or add a deployment that waits for it")
	case optional >= 0:
		finding.Help("add the methods to its DependsOn, but refer to one with a Condition, such as %s, inside an Fn::If in its Metadata", late[optional].ID)
	default: // no late method waits for the deployment, so this makes no loop
		finding.Help("add %s to the DependsOn of %s", wording.And(names), deployment.ID).
			Suggest("wait for "+wording.Some(names), check.DependOn(deployment.Node, names...))
	}
	return true
}

func plural(count int, one, many string) string {
	if count == 1 {
		return one
	}
	return many
}
