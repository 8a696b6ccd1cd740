package gateway

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var restTables = []c.Table{
	{Service: apiGateway, Noun: "API", Types: []string{stack.RestAPIType}, Others: []string{stack.APIV2Type}, Rows: restAPIRows},
	{Service: apiGateway, Noun: "resource", Types: []string{"AWS::ApiGateway::Resource"}, Rows: resourceRows},
	{Service: apiGateway, Noun: "model", Types: []string{"AWS::ApiGateway::Model"}, Rows: modelRows},
	{Service: apiGateway, Noun: "VPC link", Types: []string{"AWS::ApiGateway::VpcLink"}, Rows: vpcLinkRows},
	{Service: apiGateway, Noun: "deployment", Types: []string{stack.APIDeploymentType}, Rows: deploymentRows},
	{Service: apiGateway, Noun: "gateway response", Types: []string{"AWS::ApiGateway::GatewayResponse"}, Rows: gatewayResponseRows},
	{Service: apiGateway, Noun: "domain", Types: []string{"AWS::ApiGateway::DomainName"}, Rows: domainRows},
	{Service: apiGateway, Noun: "mapping", Types: []string{"AWS::ApiGateway::BasePathMapping"}, Rows: mappingRows},
	{Service: apiGateway, Noun: "API key", Types: []string{"AWS::ApiGateway::ApiKey"}, Rows: apiKeyRows},
	{Service: apiGateway, Noun: "usage plan", Types: []string{"AWS::ApiGateway::UsagePlan"}, Rows: usagePlanRows},
}

func restAPIRows() []*c.Row {
	return []*c.Row{
		{Name: "name", Source: c.CfnLint("E3660"), AnyOf: []string{"Name", "Body", "BodyS3Location"}, Help: "add a Name"},
		{Name: "endpoint-types", Source: c.Preflight, In: "EndpointConfiguration", Key: "Types", Count: c.AtMost(1)},
		privateAPI,
		{Name: "endpoint-ids", Source: c.Preflight, In: "EndpointConfiguration", When: c.When(c.IsNot("Types/*", "PRIVATE")),
			Forbids: []string{"VpcEndpointIds"}, Help: "make the API PRIVATE, or remove the endpoints"},
		{Name: "compression", Source: c.Preflight, Key: "MinimumCompressionSize", Range: c.Between(0, 10_485_760)},
		{Name: "body-and-methods", Source: c.CfnLint("W3660"), Severity: report.Warning, Check: bodyAndMethods,
			Says: "An API has a body or separate methods, not both"},
		{Name: "path-segment", Source: c.Report("awslabs/aws-api-gateway-developer-portal#424"), In: "Body/paths", Check: pathSegments,
			Says: "Each segment of a path, in a body or an `Api` event, has the form of a `PathPart`"},
		{Name: "path-variables", Source: c.Report("amazon-archives/aws-apigateway-importer#202"), In: "Body/paths", Check: oneVariableAParent,
			Says: "Paths that share a parent give its variable one name"},
		{Name: "sam-cors", Source: putIntegrationResponse, In: samSettings + "/Cors", Check: samCors, Says: "The values of SAM's `Cors` are in single quotes"},
		{Name: "sam-response-header", Source: putGatewayResponse, In: samSettings + "/GatewayResponses/*/ResponseParameters/Headers/*", Check: mappedValue,
			Says: "A fixed header in SAM's `GatewayResponses` is in single quotes"},
		{Name: "sam-authorizer-cache", Source: c.Preflight, Types: []string{stack.RestAPIType, stack.APIV2Type}, In: samSettings + "/Authorizers/*/Identity",
			Key: "ReauthorizeEvery", Range: authorizerCache},
		{Name: "event-timeout", Source: putIntegration, In: bodyIntegrations + "/timeoutInMillis", When: c.When(c.Holds("", isOfEvent)), Check: restTimeout,
			Says: "An `Api` event's timeout is at least 50 ms, and at most 29,000 on an `EDGE` API"},
	}
}

func resourceRows() []*c.Row {
	return []*c.Row{
		{Name: "path-part", Source: c.Preflight, In: "PathPart", Check: pathPart, Says: "`PathPart` is made of letters, digits and `._:$-`, or is `{name}` or `{name+}`"},
	}
}

func modelRows() []*c.Row {
	return []*c.Row{
		{Name: "model-name", Source: c.API("apigateway CreateModel"), Key: "Name", Pattern: `[A-Za-z0-9]+`, Form: "made of letters and digits"},
	}
}

func vpcLinkRows() []*c.Row {
	return []*c.Row{
		{Name: "link-balancer", Source: c.API("apigateway CreateVpcLink"), In: "TargetArns/*", Check: linksToNetworkBalancer, Says: "The VPC link of a REST API leads to a network load balancer"},
	}
}

func deploymentRows() []*c.Row {
	return []*c.Row{
		{Name: "no-methods", Source: c.Preflight, In: "RestApiId", Check: hasMethods, Says: "An API that is deployed has a method"},
	}
}

func gatewayResponseRows() []*c.Row {
	return []*c.Row{
		{Name: "response-header", Source: putGatewayResponse, In: "ResponseParameters/*", Check: mappedValue, Says: "A gateway response's fixed header is in single quotes"},
	}
}

func domainRows() []*c.Row {
	return []*c.Row{
		{Name: "regional-certificate", Source: c.Preflight, When: c.When(c.Holds("it is REGIONAL", isRegional)),
			Forbids: []string{"CertificateArn"}, Help: "give the certificate as RegionalCertificateArn"},
		{Name: "edge-certificate", Source: c.Preflight, When: c.When(c.IsNot("EndpointConfiguration/Types/*", "REGIONAL", "PRIVATE")),
			Forbids: []string{"RegionalCertificateArn"}, Help: "make the domain REGIONAL, or give a certificate of us-east-1 as CertificateArn"},
	}
}

func mappingRows() []*c.Row {
	return []*c.Row{
		{Name: "base-path", Source: c.Report("aws/aws-cdk#14822"), In: "BasePath", Check: basePath, Says: "A base path does not start or end with a slash"},
	}
}

func apiKeyRows() []*c.Row {
	return []*c.Row{
		{Name: "key-length", Source: c.Preflight, When: c.When(c.Quietly(c.Set("Value"))),
			Key: "Value", Length: c.AtLeast(20)},
	}
}

func usagePlanRows() []*c.Row {
	return []*c.Row{
		quotaOffset("DAY", 0), quotaOffset("WEEK", 6), quotaOffset("MONTH", 27),
		{Name: "quota-period", Source: c.Preflight, In: "Quota", When: c.When(c.Set("Limit")), Needs: []string{"Period"}},
	}
}

// isRegional leaves out a domain that has both types while it moves from one to the other.
func isRegional(_ c.Pass, domain eval.Value) eval.Truth {
	types := domain.Get("EndpointConfiguration", "Types")
	return types.Contains("REGIONAL").And(types.Contains("EDGE").Not())
}

func quotaOffset(period string, most float64) *c.Row {
	return &c.Row{Name: "offset-" + strings.ToLower(period), Source: c.Preflight, In: "Quota", When: c.When(c.Holds("Period is "+period,
		func(_ c.Pass, quota eval.Value) eval.Truth { return c.IsOneOf(quota.Get("Period"), period) })), Key: "Offset", Range: c.Between(0, most)}
}

// restAPI returns the template's REST API that a resource is, or belongs to, or nil.
func restAPI(p c.Pass, r *stack.Resource) *stack.Resource {
	if r.Is(stack.RestAPIType) {
		return r
	}
	api, _ := p.Resolve(r.Get("RestApiId"), stack.RestAPIType)
	return api
}

// sameAPI returns the check that an id is that of a resource of the owner's own API. The key names the API in both.
func sameAPI(key, noun, resourceType string) func(c.Pass, eval.Value) {
	return func(p c.Pass, id eval.Value) {
		other, _ := p.Resolve(id, resourceType)
		if other == nil {
			return
		}
		own, _ := p.Resolve(p.Owner.Get(key), stack.RestAPIType, stack.APIV2Type)
		if theirs, _ := p.Resolve(other.Get(key), stack.RestAPIType, stack.APIV2Type); own != nil && theirs != nil && own != theirs {
			p.Refuse(id, "belongs to API %s, and uses the %s %s of API %s", own.ID, noun, other.Spelling(), theirs.ID).
				Help("use a %s of %s, or correct %s", noun, own.ID, key).Note(other.Get(key), "the API of the %s", noun)
		}
	}
}

func bodyAndMethods(p c.Pass, api eval.Value) {
	if !api.Get("Body").Present() && !api.Get("BodyS3Location").Present() || c.IsOneOf(api.Get("Mode"), "merge") != eval.No {
		return
	}
	for _, method := range p.Referrers(p.Owner, stack.MethodType) {
		if eval.Settle(p.Env, func() bool { return method.Exists() == eval.Yes && restAPI(p, method) == p.Owner }) {
			p.Say(method, "has an OpenAPI body and the separate method %s, which an update of the body can remove", method.ID).
				Help("declare every method in the body, or set the API's Mode to merge").Note(p.Owner, "the API")
			return
		}
	}
}

func hasMethods(p c.Pass, id eval.Value) {
	api, _ := p.Resolve(id, stack.RestAPIType)
	if api == nil || p.Root.Get("Resources").Open() || !api.Get("BodyS3Location").Absent() || !api.Get("CloneFrom").Absent() {
		return
	}
	body, help := api.Get("Body"), "add an "+stack.MethodType+" that the deployment depends on, or give the API a Body"
	if api.Generated() {
		help = "give a function an Api event whose RestApiId is !Ref " + api.ID + ", or give the API a DefinitionBody"
	}
	unwritten := api.Generated() && len(p.Refusals()) == 0 && api.Source.Get("DefinitionBody").Absent() && body.Get("paths").Absent()
	if (body.Absent() && !api.Generated() || unwritten) && !mayGainMethods(p, api) {
		p.Refuse(p.Owner, "deploys API %s, which has no method", api.ID).Help("%s", help)
	}
}

// mayGainMethods reports whether an API has methods in the template, or hands its id to whatever may add some.
func mayGainMethods(p c.Pass, api *stack.Resource) bool {
	if slices.ContainsFunc(p.Referrers(api), func(r *stack.Resource) bool { return r.Is(stack.MethodType, stack.ParameterType) || r.YieldsAnything() }) {
		return true
	}
	return slices.ContainsFunc(p.Root.Get("Outputs").Pairs(), func(output tree.Entry) bool {
		return p.Env.Possibly(func() bool {
			target, _ := p.Target(p.Env.Eval(output.Value).Get("Value"))
			return target == api
		})
	})
}

func pathPart(p c.Pass, part eval.Value) {
	p.Parse(part, "a PathPart", func(text string) *fault.Fault {
		word := fault.Word{Text: text}
		if at := strings.IndexByte(text, '/'); at >= 0 {
			return fault.At(word.Slice(at, at+1), "has a slash").Advise("write one segment, and a resource of its own for each further one")
		}
		if fault.HasHole(text) || c.Whole(pathSegment).MatchString(text) {
			return nil
		}
		return fault.At(word, "is neither a plain segment nor one variable").Advise(segmentHelp)
	})
}

// samCors judges the Cors of a SAM API, which is an origin or a map. SAM copies its values into header mappings.
func samCors(p c.Pass, cors eval.Value) {
	if p.Owner.Get("Body", "paths").Absent() && p.Owner.Get("Body", sam.SettingsKey, "DefinitionBody").Absent() {
		return
	}
	mappedValue(p, cors)
	if cors.IsMap() {
		for value := range cors.All("AllowOrigin", "AllowHeaders", "AllowMethods") {
			mappedValue(p, value)
		}
	}
}

func linksToNetworkBalancer(p c.Pass, target eval.Value) {
	if balancer, _ := p.Resolve(target, "AWS::ElasticLoadBalancingV2::LoadBalancer"); balancer != nil && c.IsOneOf(balancer.Get("Type"), "network") == eval.No {
		p.Refuse(target, "leads to %s, which is no network load balancer", balancer.ID).Help("use a network load balancer, or an AWS::ApiGatewayV2::VpcLink")
	}
}

func basePath(p c.Pass, path eval.Value) {
	// SAM trims the slashes of its own.
	if text, _ := p.Stated(path); !p.Owner.Generated() && (strings.HasPrefix(text.Head(), "/") || strings.HasSuffix(text.Tail(), "/")) {
		p.Refuse(path, "has the BasePath %s, which starts or ends with a slash", path).Help("remove the slash, or leave BasePath out to map the root")
	}
}
