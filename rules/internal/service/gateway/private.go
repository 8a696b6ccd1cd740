package gateway

import (
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var privateAPI = &c.Row{
	Name: "private-policy", Source: c.Report("aws/serverless-application-model#925"), Severity: report.Warning, Check: hasResourcePolicy,
	When: c.When(c.Is("EndpointConfiguration/Types/*", "PRIVATE"), c.Unset("Policy"), c.Unset("BodyS3Location")),
	Says: "A private API that is deployed has a resource policy (a warning, since one can be attached by hand)",
}

func hasResourcePolicy(p c.Pass, api eval.Value) {
	body := api.Get("Body")
	if len(p.Referrers(p.Owner, stack.APIDeploymentType)) == 0 || !p.Owner.Source.Get("DefinitionUri").Absent() ||
		!body.Get("x-amazon-apigateway-policy").Absent() || !body.Get(sam.SettingsKey, "ResourcePolicy").Absent() {
		return
	}
	// An event can bring a policy too.
	for _, caller := range p.Referrers(p.Owner, stack.PermissionType, stack.RoleType) {
		if caller.Generated() && caller.Source.Get().AnyAt("Events/*/Properties/Auth/ResourcePolicy", eval.Value.Given) != eval.No {
			return
		}
	}
	p.Say(api.Get("EndpointConfiguration").Use(), "is private and has no resource policy, so API Gateway refuses to deploy it").
		Help("add a Policy that allows execute-api:Invoke from your VPC endpoint; in SAM, Auth.ResourcePolicy")
}
