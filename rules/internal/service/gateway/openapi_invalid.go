package gateway

import (
	"net/url"
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/spelling"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	specification = "inferred from the OpenAPI specification"
	authorizerURI = "/*/x-amazon-apigateway-authorizer/authorizerUri"
)

var (
	anyAPI = []string{stack.RestAPIType, stack.APIV2Type}
	// written leaves out a body that SAM makes, or that it adds to without being able to read it, and one whose
	// keys an include may replace: people put a dummy path beside one to get past `sam validate`.
	written = c.When(c.Holds("", func(p c.Pass, body eval.Value) eval.Truth {
		if body.Document().Open() {
			return eval.Maybe
		}
		return eval.Is(!p.Owner.Generated() || p.Owner.Source.Get("DefinitionBody").Present() && body.Get(sam.SettingsKey, "DefinitionBody").Absent())
	}))
)

var _ = c.Add(&Family, "openapi-invalid", report.Error, openAPITables...)

var openAPITables = []c.Table{
	{Service: apiGateway, Noun: "API", Types: []string{stack.RestAPIType}, Others: []string{stack.APIV2Type}, Rows: apiRows},
	{Service: apiGateway, Noun: "API", Types: []string{stack.RestAPIType}, Rows: bodyKeys.rows},
	{Service: apiGateway, Noun: "API", Types: []string{stack.APIV2Type}, Rows: importedV2Rows},
}

func apiRows() []*c.Row {
	return []*c.Row{
		{Name: "version", Source: specification, Severity: report.Warning, Types: anyAPI, In: "Body", When: written, AnyOf: []string{"openapi", "swagger"},
			Help: "add `openapi: 3.0.1`, or the version that it is written in"},
		{Name: "paths", Source: specification, Severity: report.Warning, Types: anyAPI, In: "Body", When: written, Check: paths,
			Says: "A definition has `paths`, each of which starts with `/`"},
		{Name: "reference", Source: specification, Severity: report.Warning, Types: anyAPI, In: "Body", When: written, Check: references,
			Says: "A `$ref` that starts with `#/` leads to a part of the definition"},
		{Name: "security-scheme", Source: specification, Severity: report.Warning, Types: anyAPI, In: "Body", When: written, Check: securitySchemes,
			Says: "A security scheme that is used is defined"},
		{Name: "integration-missing", Source: "hashicorp/terraform-provider-aws#21210, aws/aws-sam-cli#3487", In: "Body", When: written, Check: integrated,
			Consequence: "so API Gateway refuses to deploy it",
			Says:        "Each operation of a REST API has an integration"},
		{Name: "header-undeclared", Source: undeclaredHeader, In: "Body/paths/*/*", Check: operationHeaders,
			Says: "A header that an integration response sets is in the operation's response of that status"},
		{Name: "authorizer-uri", Source: c.Preflight, In: "Body", Check: c.At(serviceURI, "securityDefinitions"+authorizerURI, "components/securitySchemes"+authorizerURI),
			Says: "An authorizer's URI is an `apigateway` ARN, not the function's own"},
		{Name: "response-header", Source: putGatewayResponse, In: "Body/x-amazon-apigateway-gateway-responses/*/responseParameters/*", Check: mappedValue,
			Says: "A gateway response's fixed header is in single quotes"},
	}
}

func importedV2Rows() []*c.Row {
	return []*c.Row{
		{Name: "http-payload", Source: c.API("apigatewayv2 CreateIntegration"), Severity: report.Warning, In: bodyIntegrations,
			When: c.When(c.Is("type", "aws_proxy", "http_proxy"), c.Holds("", isWrittenIntegration)), Needs: []string{"payloadFormatVersion"}},
		{Name: "http-proxy-payload", Source: c.Preflight, Severity: report.Warning, In: bodyIntegrations, When: c.When(c.Is("type", "http_proxy")),
			Key: "payloadFormatVersion", Range: c.Between(1, 1)},
		{Name: "http-timeout", Source: c.Preflight, Severity: report.Warning, In: bodyIntegrations, When: c.When(c.Holds("", isWrittenIntegration)),
			Key: "timeoutInMillis", Range: httpTimeout},
	}
}

func isWrittenIntegration(_ c.Pass, integration eval.Value) eval.Truth {
	kind := integration.Get("type")
	return eval.Is(kind.Present() && kind.Node().Style != tree.Generated)
}

func paths(p c.Pass, body eval.Value) {
	all := body.Find("paths")
	versioned := !body.Find("openapi").Absent() || !body.Find("swagger").Absent()
	if all.Absent() && versioned && len(p.Referrers(p.Owner, stack.MethodType, "AWS::ApiGatewayV2::Route")) == 0 {
		p.Refuse(all, "has a definition with no paths").Help("add paths, with an operation for each route")
	}
	for path := range all.Fields() {
		if name := path.Text; !strings.HasPrefix(name, "/") && !strings.HasPrefix(name, "x-") && !tree.IsDirective(name) && name != "$default" && path.Style != tree.Generated {
			p.Refuse(path, "has the path %s, which does not start with a slash", path).Help("write /%s", name)
		}
	}
}

func isOperation(key string) bool {
	return key == sam.AnyMethod || key != "any" && key == strings.ToLower(key) && slices.Contains(verbs, strings.ToUpper(key))
}

func integrated(p c.Pass, body eval.Value) {
	if body.Find("paths").Open() {
		return
	}
	var served map[[2]string]bool
	for path, item := range body.Find("paths").Fields() {
		for verb, operation := range item.Fields() {
			if item.Open() || !isOperation(verb.Text) || !operation.IsMap() || !operation.Get(sam.IntegrationKey).Absent() {
				continue
			}
			if served == nil {
				served = eventRoutes(p)
			}
			if !served[[2]string{path.Text, verb.Text}] {
				p.Doubting(len(p.Referrers(p.Owner, stack.APIDeploymentType)) == 0).Refuse(verb, "has no integration for %s %s", verb.Text, path.Text).
					Help("add %s to the operation", sam.IntegrationKey)
			}
		}
	}
}

// eventRoutes returns the paths and operations that the events of SAM's functions and state machines name.
func eventRoutes(p c.Pass) map[[2]string]bool {
	routes := map[[2]string]bool{}
	if !p.Owner.Generated() {
		return routes
	}
	for _, target := range p.OfType(stack.FunctionType, stack.StateMachineType) {
		for _, event := range target.Source.PropertiesNode().Get("Events").Pairs() {
			settings := event.Value.Get("Properties")
			if api := settings.Get("RestApiId"); api.Value() == p.Owner.ID || api.Get("Ref").Value() == p.Owner.ID {
				routes[[2]string{settings.Get("Path").Value(), sam.OperationKey(settings.Get("Method").Value())}] = true
			}
		}
	}
	return routes
}

func references(p c.Pass, body eval.Value) {
	body = body.Document()
	if !body.IsMap() {
		return
	}
	// Only what is written under no condition is judged.
	body.Node().Walk(func(n *tree.Node) bool {
		if n.IsCall() || n == body.Node().Get(sam.SettingsKey) {
			return false
		}
		if pointer := n.Get("$ref"); strings.HasPrefix(pointer.Value(), "#/") {
			for range p.Env.Scenarios() {
				reference(p, body, pointer)
			}
		}
		key := n.Key().Value()
		return key != "example" && key != "examples" && key != "x-amazon-apigateway-documentation"
	})
}

func reference(p c.Pass, body eval.Value, pointer *tree.Node) {
	decoded, err := url.PathUnescape(pointer.Text)
	if err != nil {
		return
	}
	steps := strings.Split(decoded, "/")[1:]
	// SAM adds its Models, and AWS's samples use the models Empty and Error without defining them.
	if last := steps[len(steps)-1]; last == "Empty" || last == "Error" || !body.Get(sam.SettingsKey, "Models").Absent() {
		return
	}
	at := body
	for _, step := range steps {
		step = strings.NewReplacer("~1", "/", "~0", "~").Replace(step)
		if next := at.Get(step); !next.Absent() {
			at = next
			continue
		}
		finding := p.Refuse(pointer, "refers to %s, which its definition does not have", pointer).Help("define it, or correct the reference")
		if guess := spelling.GuessDeclared(step, c.Keys(at)); guess.Near() {
			finding.Help("%s", guess.Help())
		}
		return
	}
}

func securitySchemes(p c.Pass, body eval.Value) {
	body = body.Document()
	// SAM defines schemes for its own Auth.
	if p.Owner.Generated() && (!p.Owner.Source.Get("Auth").Absent() || p.Root.Get("Globals", strings.TrimPrefix(p.Owner.Source.Type, sam.TypePrefix), "Auth") != nil) {
		return
	}
	for requirement := range body.All("security/*", "paths/*/*/security/*") {
		for name := range requirement.Fields() {
			if name.Text != "NONE" && body.Get("securityDefinitions", name.Text).Absent() && body.Get("components", "securitySchemes", name.Text).Absent() {
				p.Say(name, "uses the security scheme %s, which its definition does not have, so the import fails or leaves the operation unprotected", name).
					Help("define it under components.securitySchemes, or under securityDefinitions in Swagger 2.0")
			}
		}
	}
}
