package gateway

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/model/stack"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const integrationV2Type = "AWS::ApiGatewayV2::Integration"

var (
	isHTTP      = speaks("HTTP", "its API is an HTTP one")
	isWebSocket = speaks("WEBSOCKET", "its API is a WebSocket one")
	hasSubtype  = c.Set("IntegrationSubtype")
	httpTimeout = c.Between(shortestTimeout, 30_000)
)

var v2Tables = []c.Table{
	{Service: apiGateway, Noun: "API", Types: []string{stack.APIV2Type}, Rows: v2APIRows},
	{Service: apiGateway, Noun: "route", Types: []string{"AWS::ApiGatewayV2::Route"}, Rows: routeRows},
	{Service: apiGateway, Noun: "integration", Types: []string{integrationV2Type}, Rows: integrationRows},
	webSocketOnly("model", "Model"), webSocketOnly("route response", "RouteResponse"), webSocketOnly("integration response", "IntegrationResponse"),
}

func v2APIRows() []*c.Row {
	return []*c.Row{
		{Name: "v2-name", Source: c.Preflight, When: c.When(c.Holds("it has no body", hasNoBody)), Needs: []string{"Name", "ProtocolType"}},
		{Name: "selection-missing", Source: c.Preflight, When: c.When(c.Is("ProtocolType", "WEBSOCKET")), Needs: []string{"RouteSelectionExpression"},
			Help: "add RouteSelectionExpression, such as $request.body.action"},
		{Name: "selection-http", Source: c.Preflight, When: c.When(c.Is("ProtocolType", "HTTP")), Key: "RouteSelectionExpression",
			Words: []string{"$request.method $request.path", "${request.method} ${request.path}"}, Help: "remove it: an HTTP API always routes by method and path"},
		{Name: "websocket-cors", Source: c.Preflight, When: c.When(c.Is("ProtocolType", "WEBSOCKET")), Forbids: []string{"CorsConfiguration"}},
		{Name: "cors-credentials", Source: c.Preflight, Check: corsCredentials, Says: "CORS does not allow credentials together with the origin `*`"},
		{Name: "http-event-timeout", Source: c.Preflight, In: bodyIntegrations, When: c.When(c.Holds("", timedByEvent)), Key: "timeoutInMillis", Range: httpTimeout},
		{Name: "event-payload", Source: c.Preflight, In: "Body/paths/*/*/" + sam.SettingsKey + "/PayloadFormatVersion", Check: integrationPayload,
			Says: "The payload format of an `HttpApi` event is 1.0 or 2.0"},
	}
}

func routeRows() []*c.Row {
	return []*c.Row{
		{Name: "route-key", Source: c.Preflight + ", " + c.Report("storacha/w3infra#166"), In: "RouteKey", When: c.When(isHTTP), Check: routeKey, Says: "The key of an HTTP API's route is `$default`, or a verb and a path, with no slash at the end of a longer path"},
		{Name: "route-target", Source: c.Preflight, In: "Target", Check: routeTarget, Says: "A route's target is `integrations/` and an id"},
		{Name: "route-api-key", Source: c.Preflight, When: c.When(isHTTP), Key: "ApiKeyRequired", Refuses: []string{"true"},
			Help: "remove it, or use a REST API: an HTTP API has no API keys"},
		{Name: "route-authorizer", Source: c.Preflight, When: c.When(c.Is("AuthorizationType", "JWT", "CUSTOM")), Needs: []string{"AuthorizerId"}},
		{Name: "route-authorizer-type", Source: c.Preflight, In: "AuthorizerId", When: c.When(isHTTP), Check: fitsAuthorizer(authorizerV2Type, "AuthorizerType"),
			Says: "`JWT` authorization needs a `JWT` authorizer, and `CUSTOM` a `REQUEST` one"},
		{Name: "route-scopes", Source: c.Preflight, When: c.When(c.IsNot("AuthorizationType", "JWT")), Forbids: []string{"AuthorizationScopes"}},
		{Name: "websocket-jwt", Source: c.Preflight, When: c.When(isWebSocket), Key: "AuthorizationType", Refuses: []string{"JWT"}, Help: "use CUSTOM or AWS_IAM"},
		{Name: "websocket-authorization", Source: c.Preflight, When: c.When(isWebSocket, c.IsNot("RouteKey", "$connect")), Key: "AuthorizationType",
			Refuses: []string{"AWS_IAM", "CUSTOM"}, Help: "authorize the $connect route, and write NONE here"},
	}
}

func integrationRows() []*c.Row {
	return []*c.Row{
		{Name: "http-type", Source: c.API("apigatewayv2 CreateIntegration"), When: c.When(isHTTP), Key: "IntegrationType", Refuses: []string{"AWS", "HTTP", "MOCK"},
			Help: "use AWS_PROXY or HTTP_PROXY"},
		{Name: "payload-missing", Source: c.API("apigatewayv2 CreateIntegration"), When: c.When(isHTTP, c.Is("IntegrationType", "AWS_PROXY", "HTTP_PROXY")),
			Needs: []string{"PayloadFormatVersion"}, Help: `add PayloadFormatVersion: "1.0", or "2.0" for a function that expects it`},
		{Name: "payload", Source: c.Preflight, In: "PayloadFormatVersion", Check: integrationPayload,
			Says: "The payload format is 1.0, or 2.0 where an HTTP API calls a function"},
		{Name: "proxy-method", Source: c.Preflight, When: c.When(c.Is("IntegrationType", "HTTP_PROXY")), Needs: []string{"IntegrationMethod"},
			Help: "add IntegrationMethod: ANY passes on the client's own"},
		{Name: "subtype-credentials", Source: c.Preflight, When: c.When(hasSubtype), Needs: []string{"CredentialsArn"}},
		{Name: "http-timeout", Source: c.Preflight, When: c.When(c.Holds("", mayBeHTTP)), Key: "TimeoutInMillis", Range: httpTimeout},
		{Name: "websocket-timeout", Source: c.Preflight, When: c.When(isWebSocket), Key: "TimeoutInMillis", Range: c.Between(shortestTimeout, 29_000)},
		{Name: "v2-vpc-link", Source: c.Preflight, When: c.When(c.Is("ConnectionType", "VPC_LINK")), Needs: []string{"ConnectionId"}},
		{Name: "link-target", Source: c.Preflight, In: "IntegrationUri", When: c.When(isHTTP, c.Is("/ConnectionType", "VPC_LINK")), Check: linkTarget,
			Says: "An HTTP API's VPC link leads to a listener or a Cloud Map service"},
	}
}

// speaks holds of a resource whose API is in the template, and has a protocol. One with a body is an HTTP API.
func speaks(protocol, clause string) c.Condition {
	return c.Holds(clause, func(p c.Pass, _ eval.Value) eval.Truth { return protocolIs(p, protocol) })
}

func protocolIs(p c.Pass, protocol string) eval.Truth {
	api, _ := p.Resolve(p.Owner.Get("ApiId"), stack.APIV2Type)
	switch {
	case api == nil:
		return eval.Maybe
	case api.Get("Body").Present(), api.Get("BodyS3Location").Present():
		return eval.Is(protocol == "HTTP")
	case api.Get("ProtocolType").Absent():
		return eval.Maybe
	}
	return c.IsOneOf(api.Get("ProtocolType"), protocol)
}

// mayBeHTTP also holds of an API that is not known, for a limit that is no stricter than a WebSocket API's.
func mayBeHTTP(p c.Pass, _ eval.Value) eval.Truth {
	return eval.Is(protocolIs(p, "WEBSOCKET") != eval.Yes)
}

func hasNoBody(p c.Pass, api eval.Value) eval.Truth {
	return eval.Is(!p.Owner.Generated() && api.Get("Body").Absent() && api.Get("BodyS3Location").Absent())
}

func timedByEvent(p c.Pass, integration eval.Value) eval.Truth {
	return isOfEvent(p, integration.Get("timeoutInMillis"))
}

func webSocketOnly(noun, name string) c.Table {
	return c.Table{Service: apiGateway, Noun: noun, Types: []string{"AWS::ApiGatewayV2::" + name}, Rows: func() []*c.Row {
		return []*c.Row{{
			Name: strings.ReplaceAll(noun, " ", "-"), Source: c.Preflight, In: "ApiId", When: c.When(isHTTP), Says: "An HTTP API has no " + noun + "s",
			Check: func(p c.Pass, api eval.Value) {
				p.Refuse(api, "belongs to an HTTP API, and only WebSocket APIs have %ss", noun).Help("remove it, or use a REST API")
			},
		}}
	}}
}

func corsCredentials(p c.Pass, api eval.Value) {
	for cors := range api.All("CorsConfiguration", samSettings+"/CorsConfiguration") {
		if credentials := cors.Get("AllowCredentials"); credentials.Bool(false) == eval.Yes && cors.Get("AllowOrigins").Contains("*") == eval.Yes {
			p.Refuse(credentials, "allows credentials from the origin *").Help("name the origins in AllowOrigins, or remove AllowCredentials")
		}
	}
}

func routeKey(p c.Pass, key eval.Value) {
	p.Parse(key, "a RouteKey", func(text string) *fault.Fault {
		head, _, open := strings.Cut(text, fault.Hole)
		const fallback = "$default"
		fits := text == fallback || open && strings.HasPrefix(fallback, head)
		for _, verb := range verbs {
			fits = fits || strings.HasPrefix(head, verb+" /") || open && strings.HasPrefix(verb+" /", head)
		}
		word := fault.Word{Text: text}
		if fits && strings.HasSuffix(text, "/") && !strings.HasSuffix(text, " /") && !open {
			return fault.At(word, "ends with a slash").Advise("remove the last slash")
		} else if fits {
			return nil
		}
		return fault.At(word, "is %s, and not a verb and a path", word).Advise("write a verb in capitals, a space and a path, as in GET /items or ANY /items, or write $default")
	})
}

func routeTarget(p c.Pass, target eval.Value) {
	if integration, _ := p.Target(target); integration.Is(integrationV2Type) {
		p.Refuse(target, "has the bare id of %s as its Target", integration.ID).Help("write !Sub integrations/${%s}", integration.ID)
	} else if c.LacksPrefix(target.Symbolic(), "integrations/") || p.ServiceOf(target) != "" {
		p.Refuse(target, "has the Target %s, which does not start with integrations/", target).Help("write !Sub integrations/${ID}, with the logical id of an integration")
	}
}

func integrationPayload(p c.Pass, version eval.Value) {
	var only string
	switch number, known := version.Float(); {
	case !known || number == 1:
	case number != 2:
		p.Refuse(version, "has the payload format %s, which does not exist", version).Help(`write "1.0" or "2.0"`)
	case protocolIs(p, "WEBSOCKET") == eval.Yes:
		only = "a WebSocket API"
	case c.IsOneOf(p.Owner.Get("IntegrationType"), "HTTP_PROXY") == eval.Yes:
		only = "an HTTP_PROXY integration"
	case p.Owner.Get("IntegrationSubtype").Given() == eval.Yes:
		only = "an integration with a subtype"
	}
	if only != "" {
		p.Refuse(version, "has the payload format 2.0, and %s takes only 1.0", only).Help(`write "1.0"`)
	}
}

func linkTarget(p c.Pass, uri eval.Value) {
	service := p.ServiceOf(uri)
	arn, _ := p.ARNOf(uri.Symbolic())
	id := p.Identify(uri.Symbolic())
	notListener := id.Resource != nil && !id.Resource.Is(stack.ListenerType) || id.Resource == nil && c.LacksPrefix(arn.Resource, "listener/")
	if p.IsNoARN(uri) || service == "elasticloadbalancing" && notListener || service != "" && service != "elasticloadbalancing" && service != "servicediscovery" {
		p.Refuse(uri, "leads through a VPC link to %s, which is not the ARN of a listener or a Cloud Map service", uri).
			Help("give a Ref to the load balancer's listener, or the Arn attribute of the service")
	}
}
