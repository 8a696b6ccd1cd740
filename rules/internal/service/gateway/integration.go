package gateway

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var (
	putIntegration         = c.API("apigateway PutIntegration")
	putIntegrationResponse = c.API("apigateway PutIntegrationResponse")
	putGatewayResponse     = c.API("apigateway PutGatewayResponse")

	verbs = []string{"GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS", "ANY"}
)

// integrationKeys spells the parts of a REST integration, which a method and an OpenAPI body name differently.
type integrationKeys struct {
	in, kind, method, uri, connectionType, connectionID, timeout, request, response, role string
}

var (
	methodKeys = integrationKeys{"Integration", "Type", "IntegrationHttpMethod", "Uri", "ConnectionType", "ConnectionId", "TimeoutInMillis",
		"RequestParameters", "IntegrationResponses/*/ResponseParameters", "Credentials"}
	bodyKeys = integrationKeys{bodyIntegrations, "type", "httpMethod", "uri", "connectionType", "connectionId", "timeoutInMillis",
		"requestParameters", "responses/*/responseParameters", "credentials"}
)

func (k integrationKeys) rows() []*c.Row {
	toAWS := c.Is(k.kind, "AWS", "AWS_PROXY")
	return []*c.Row{
		{Name: "integration-keys", Source: c.Preflight, In: k.in, When: c.When(c.Holds(k.kind+" is not MOCK", k.hasBackend)), Needs: []string{k.method, k.uri}},
		{Name: "lambda-method", Source: "[AWS re:Post](https://repost.aws/pt/knowledge-center/api-gateway-lambda-template-invoke-error)", Severity: report.Warning,
			In: k.in, When: c.When(toAWS), Check: k.postsToLambda, Says: "An integration calls a function by `POST`"},
		{Name: "aws-uri", Source: c.Preflight, In: k.in, When: c.When(toAWS), Check: c.At(serviceURI, k.uri),
			Says: "The URI of an AWS integration is an `apigateway` ARN with a path or an action, not the target's own"},
		{Name: "integration-role", Source: c.Report("aws/aws-cdk#1465"), In: k.in, Needs: []string{k.role},
			When: c.When(c.Quietly(c.Is(k.kind, "AWS")), c.Holds("it calls another service than Lambda", k.callsBesideLambda))},
		{Name: "http-uri", Source: c.Preflight, In: k.in, When: c.When(c.Is(k.kind, "HTTP", "HTTP_PROXY")), Check: c.At(webURI, k.uri),
			Says: "The URI of an HTTP integration is a URL"},
		{Name: "vpc-link", Source: c.Preflight, In: k.in, When: c.When(c.Is(k.connectionType, "VPC_LINK")), Needs: []string{k.connectionID}},
		{Name: "timeout", Source: putIntegration, In: k.in + "/" + k.timeout, When: c.When(notOfEvent), Check: restTimeout,
			Says: "An integration's timeout is at least 50 ms, and at most 29,000 on an `EDGE` API"},
		{Name: "request-value", Source: c.Preflight, In: k.in + "/" + k.request + "/*", Check: mappedValue, Says: "A fixed request parameter is in single quotes"},
		{Name: "response-value", Source: putIntegrationResponse, In: k.in + "/" + k.response + "/*", Check: mappedValue, Says: "A fixed response header is in single quotes"},
	}
}

func (k integrationKeys) hasBackend(_ c.Pass, integration eval.Value) eval.Truth {
	return c.IsOneOf(integration.Get(k.kind), "AWS", "AWS_PROXY", "HTTP", "HTTP_PROXY")
}

func (k integrationKeys) callsBesideLambda(p c.Pass, integration eval.Value) eval.Truth {
	uri := integration.Get(k.uri)
	// An ARN of API Gateway names the service where others have the account.
	arn, _ := p.ARNOf(uri.Symbolic())
	service, _ := arn.Account.Literal()
	return eval.Is(p.ServiceOf(uri) == "apigateway" && c.Whole(`[a-z][a-z0-9.-]*`).MatchString(service) && service != "lambda")
}

func (k integrationKeys) postsToLambda(p c.Pass, integration eval.Value) {
	method, uri := integration.Get(k.method), fault.Text(integration.Get(k.uri).Symbolic())
	if strings.Contains(uri, ":lambda:path/") && strings.HasSuffix(uri, "invocations") && c.IsOneOf(method, verbs...).And(c.IsOneOf(method, "POST").Not()) == eval.Yes {
		p.Say(method, "calls a function by %s, and Lambda is invoked only by POST, so requests fail with status 500", method).
			Help("set %s to POST, whatever method the clients use", k.method)
	}
}

// serviceURI judges the URI by which API Gateway calls an AWS service.
func serviceURI(p c.Pass, uri eval.Value) {
	if strings.Contains(fault.Text(uri.Symbolic()), "${AWS::") {
		return // a forgotten Fn::Sub, whose colons shift the fields
	}
	service, help := p.ServiceOf(uri), "write arn:PARTITION:apigateway:REGION:SERVICE:path/PATH, or action/ACTION in place of the path"
	if p.Identify(uri.Symbolic()).Service == "lambda" || !p.Owner.Is(stack.MethodType, stack.RestAPIType) {
		help = "write !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${FUNCTION.Arn}/invocations"
	}
	if service != "" && service != "apigateway" || p.IsNoARN(uri) {
		p.Refuse(uri, "has the URI %s, which is not an ARN of API Gateway", uri).Help("%s", help)
	} else if arn, _ := p.ARNOf(uri.Symbolic()); service != "" && c.LacksPrefix(arn.Resource, "path/") && c.LacksPrefix(arn.Resource, "action/") {
		p.Refuse(uri, "has a URI with neither path/ nor action/ after the name of the service").Help("%s", help)
	}
}

func webURI(p c.Pass, uri eval.Value) {
	text := c.Picked(p.Env, uri)
	isHost := len(text) > 0 && text[0].Attribute == "DNSName" && !p.Of(text[0]).YieldsAnything()
	if isHost || p.ServiceOf(uri) != "" || c.LacksPrefix(text, "http://") && c.LacksPrefix(text, "https://") {
		p.Refuse(uri, "has an HTTP integration whose URI %s is no URL", uri).Help("write an address that starts with https:// or http://")
	}
}

// isOfEvent answers whether SAM copied a timeout in a body from an event's TimeoutInMillis.
func isOfEvent(p c.Pass, timeout eval.Value) eval.Truth {
	path := timeout.Use().Written().Path()
	return eval.Is(p.Owner.Generated() && slices.Contains(path, "Events") && slices.Contains(path, "TimeoutInMillis"))
}

var notOfEvent = c.Holds("", func(p c.Pass, timeout eval.Value) eval.Truth { return isOfEvent(p, timeout).Not() })

const shortestTimeout = 50 // milliseconds

func restTimeout(p c.Pass, timeout eval.Value) {
	const longestAtEdge = 29_000
	switch milliseconds, known := timeout.Int(); {
	case known && milliseconds < shortestTimeout:
		p.Refuse(timeout, "has a timeout of %d ms, below the minimum of %d", milliseconds, shortestTimeout).Help("give it in milliseconds, as %d or more", shortestTimeout)
	case known && milliseconds > longestAtEdge:
		if api := restAPI(p, p.Owner); api != nil && api.Get("EndpointConfiguration", "Types").Contains("EDGE") == eval.Yes {
			p.Refuse(timeout, "has a timeout of %d ms, above the limit of %d for an EDGE API", milliseconds, longestAtEdge).
				Help("use %d or less; only a regional or private API can have the limit raised", longestAtEdge)
		}
	}
}

// mappedValue judges the source of a parameter mapping: an expression, or a fixed value in single quotes.
func mappedValue(p c.Pass, value eval.Value) {
	p.Parse(value, "a fixed header or parameter", func(text string) *fault.Fault {
		head, _, open := strings.Cut(text, fault.Hole)
		if text == "" || slices.ContainsFunc([]string{"'", "method.request.", "integration.response.", "context.", "stageVariables."}, func(start string) bool {
			return strings.HasPrefix(head, start) || open && strings.HasPrefix(start, head)
		}) {
			return nil
		}
		word := fault.Word{Text: text}
		found := fault.At(word, "has no single quotes around %s", word)
		if !open && !strings.ContainsAny(text, "'$") && (!strings.Contains(text, ".") || strings.Contains(text, "://")) {
			found.Write("'" + text + "'")
		}
		return found.Advise(`put single quotes inside the string, as in "'value'"`)
	})
}
