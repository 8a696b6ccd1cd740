package gateway

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/tree"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const cognito = "COGNITO_USER_POOLS"

var (
	createAuthorizer = c.API("apigateway CreateAuthorizer")
	authorizerCache  = c.Between(0, 3600)
)

var methodTables = []c.Table{
	{Service: apiGateway, Noun: "method", Types: []string{stack.MethodType}, Rows: methodRows},
	{Service: apiGateway, Noun: "method", Types: []string{stack.MethodType}, Rows: methodKeys.rows},
	{Service: apiGateway, Noun: "authorizer", Types: []string{authorizerType}, Others: []string{authorizerV2Type}, Rows: authorizerRows},
}

func methodRows() []*c.Row {
	return []*c.Row{
		{Name: "verb", Source: c.Preflight, Key: "HttpMethod", Words: verbs},
		{Name: "authorizer-missing", Source: c.Preflight, When: c.When(c.Is("AuthorizationType", "CUSTOM", cognito)), Needs: []string{"AuthorizerId"}},
		{Name: "authorizer-type", Source: c.CfnLint("E3708"), In: "AuthorizerId", Check: fitsAuthorizer(authorizerType, "Type"),
			Says: "`CUSTOM` authorization needs a `TOKEN` or `REQUEST` authorizer, and `COGNITO_USER_POOLS` one of that type"},
		{Name: "authorizer-api", Source: c.CfnLint("E3699"), In: "AuthorizerId", When: c.When(c.Is("/AuthorizationType", "CUSTOM", cognito)),
			Check: sameAPI("RestApiId", "authorizer", authorizerType), Says: "A method and its authorizer belong to one API"},
		{Name: "scopes", Source: c.Preflight, When: c.When(c.IsNot("AuthorizationType", cognito)), Forbids: []string{"AuthorizationScopes"}},
		{Name: "parameter-name", Source: c.Preflight, In: "RequestParameters", Check: parameterNames,
			Says: "A method's parameter is `method.request.`, then `path`, `querystring` or `header`, a dot and a name"},
		{Name: "cache-key", Source: c.Preflight, In: "Integration/CacheKeyParameters/*", Check: declaredParameter, Says: "A cache key is one of the method's parameters"},
		{Name: "header-undeclared", Source: undeclaredHeader, In: "Integration/IntegrationResponses/*", Check: methodHeaders,
			Says: "A header that an integration response sets is in the method's response of that status"},
		{Name: "parameter-undeclared", Source: putIntegration, In: "Integration/RequestParameters/*", Check: declaredParameter,
			Says: "A parameter that an integration maps is one of the method's"},
	}
}

func authorizerRows() []*c.Row {
	return []*c.Row{
		{Name: "user-pools", Source: c.Preflight, When: c.When(c.Is("Type", cognito)), Needs: []string{"ProviderARNs"}},
		{Name: "token-source", Source: createAuthorizer, When: c.When(c.Is("Type", "TOKEN", cognito)), Needs: []string{"IdentitySource"},
			Help: "add IdentitySource, such as method.request.header.Authorization"},
		{Name: "request-source", Source: createAuthorizer, When: c.When(c.Is("Type", "REQUEST")), Check: cachesBySource(300),
			Says: "A `REQUEST` authorizer that caches needs `IdentitySource`"},
		{Name: "authorizer-function", Source: createAuthorizer, When: c.When(c.Is("Type", "TOKEN", "REQUEST")), Needs: []string{"AuthorizerUri"}},
		{Name: "authorizer-uri", Source: c.Preflight, Types: []string{authorizerType, authorizerV2Type}, In: "AuthorizerUri", Check: serviceURI,
			Says: "`AuthorizerUri` is an `apigateway` ARN, not the function's own"},
		{Name: "authorizer-cache", ReleasedAs: "property-value", Source: c.Preflight, CfnLint: []string{"E3718", "E3034"}, Types: []string{authorizerType, authorizerV2Type},
			Key: "AuthorizerResultTtlInSeconds", Range: authorizerCache},
	}
}

// fitsAuthorizer returns the check that the AuthorizationType of a method or a route is the one for its authorizer,
// whose kind is at a key.
func fitsAuthorizer(resourceType, key string) func(c.Pass, eval.Value) {
	return func(p c.Pass, id eval.Value) {
		authorizer, _ := p.Resolve(id, resourceType)
		if authorizer == nil {
			return
		}
		kind, authorization := authorizer.Get(key), p.Owner.Get("AuthorizationType")
		name, _ := kind.Text()
		wanted := map[string]string{"TOKEN": "CUSTOM", "REQUEST": "CUSTOM", cognito: cognito, "JWT": "JWT"}[name]
		if wanted != "" && c.IsOneOf(authorization, "CUSTOM", cognito, "JWT").And(c.IsOneOf(authorization, wanted).Not()) == eval.Yes {
			p.Refuse(authorization, "has the AuthorizationType %s, and its authorizer %s is of the type %s", authorization, authorizer.ID, name).
				Help("set AuthorizationType to %s", wanted).Note(kind, "the authorizer's type")
		}
	}
}

// cachesBySource returns the check that an authorizer which caches has an identity source. It is a warning where
// the authorizer caches only by default, for which no source confirms a refusal.
func cachesBySource(byDefault int) func(c.Pass, eval.Value) {
	return func(p c.Pass, authorizer eval.Value) {
		cache := authorizer.Get("AuthorizerResultTtlInSeconds")
		if seconds, known := cache.IntOr(byDefault); known && seconds > 0 && authorizer.Get("IdentitySource").Given() == eval.No {
			p.Doubting(cache.Absent()).Refuse(cache, "caches its answers for %d seconds, and has no IdentitySource to cache them by", seconds).
				Help("add IdentitySource, or set AuthorizerResultTtlInSeconds to 0")
		}
	}
}

const methodParameter = `method\.request\.(path|querystring|header|multivaluequerystring|multivalueheader)\.\S+`

func parameterNames(p c.Pass, parameters eval.Value) {
	for name := range parameters.Fields() {
		if !c.Whole(methodParameter).MatchString(name.Text) && !tree.IsDirective(name.Text) {
			p.Refuse(name, "has the request parameter %s, which names no part of a request", name).
				Help("write method.request.path.NAME, method.request.querystring.NAME or method.request.header.NAME")
		}
	}
}

func declaredParameter(p c.Pass, use eval.Value) {
	name := fault.Text(use.Symbolic())
	declared := p.Owner.Get("RequestParameters")
	if !fault.HasHole(name) && c.Whole(methodParameter).MatchString(name) && declared.Get(name).Absent() &&
		declared.Get(strings.Replace(name, ".multivalue", ".", 1)).Absent() {
		p.Refuse(use, "uses %s in its integration, and does not declare it", name).Help("add `%s: true` to the method's own RequestParameters, or false if it is optional", name)
	}
}
