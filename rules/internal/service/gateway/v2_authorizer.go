package gateway

import (
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var (
	isJWT     = c.Is("AuthorizerType", "JWT")
	isRequest = c.Is("AuthorizerType", "REQUEST")
)

var v2AuthorizerTables = []c.Table{
	{Service: apiGateway, Noun: "authorizer", Types: []string{authorizerV2Type}, Rows: authorizerV2Rows},
	{Service: apiGateway, Noun: "API", Types: []string{stack.APIV2Type}, Rows: v2AuthorizerAPIRows},
}

func authorizerV2Rows() []*c.Row {
	return []*c.Row{
		{Name: "websocket-authorizer", Source: c.Preflight, When: c.When(isWebSocket), Key: "AuthorizerType", Refuses: []string{"JWT"},
			Help: "use a REQUEST authorizer, whose function checks the token"},
		{Name: "jwt-missing", Source: c.Preflight, When: c.When(isJWT, c.Holds("", mayBeHTTP)), Needs: []string{"JwtConfiguration"}},
		{Name: "jwt", Source: c.Preflight, In: "JwtConfiguration", When: c.When(c.Is("/AuthorizerType", "JWT")), Check: jwt,
			Says: "A JWT authorizer has an https issuer and an audience"},
		{Name: "request-uri", Source: c.Preflight, When: c.When(isRequest), Needs: []string{"AuthorizerUri"}},
		{Name: "request-payload", Source: c.Preflight, When: c.When(isRequest, isHTTP), Needs: []string{"AuthorizerPayloadFormatVersion"}},
		{Name: "simple-responses", Source: c.Preflight, Check: simpleResponses, Says: "Simple responses need the payload format 2.0"},
		{Name: "v2-cache-source", Source: c.Preflight, When: c.When(isRequest), Check: cachesBySource(0),
			Says: "An authorizer of an HTTP API that caches needs `IdentitySource`"},
		{Name: "identity-source", Source: c.Preflight, When: c.When(isHTTP), Key: "IdentitySource/*", Pattern: `\$.+`,
			Form: "an expression that starts with $, such as $request.header.Authorization"},
	}
}

func v2AuthorizerAPIRows() []*c.Row {
	return []*c.Row{
		{Name: "sam-jwt", Source: c.Preflight, In: samSettings + "/Authorizers/*/JwtConfiguration", Check: jwt, Says: "A JWT authorizer of SAM's has an https issuer and an audience"},
		{Name: "sam-simple-responses", Source: c.Preflight, In: samSettings + "/Authorizers/*", Check: simpleResponses,
			Says: "Simple responses of SAM's authorizers need the payload format 2.0"},
		{Name: "sam-cache-source", Source: c.Preflight, In: samSettings + "/Authorizers/*/Identity", When: c.When(c.Holds("it caches", samCaches)),
			AnyOf: []string{"Headers", "QueryStrings", "StageVariables", "Context"}, Help: "add one of them, or set ReauthorizeEvery to 0"},
	}
}

func jwt(p c.Pass, config eval.Value) {
	// SAM takes these keys in either case.
	get := func(key, lower string) eval.Value {
		if value := config.Get(lower); !value.Absent() {
			return value
		}
		return config.Get(key)
	}
	p.Env.Separately(func() {
		if issuer := get("Issuer", "issuer"); issuer.Absent() || c.LacksPrefix(c.Picked(p.Env, issuer), "https://") || p.ServiceOf(issuer) != "" {
			p.Refuse(issuer, "has no https URL as the issuer of its tokens").Help("give the issuer as the tokens' iss claim has it, such as a user pool's ProviderURL")
		}
	}, func() {
		if audience := get("Audience", "audience"); audience.Absent() || audience.Empty() == eval.Yes {
			p.Refuse(audience, "has no audience for its tokens").Help("list the ids of the clients whose tokens are accepted")
		}
	})
}

func simpleResponses(p c.Pass, authorizer eval.Value) {
	simple, version := authorizer.Get("EnableSimpleResponses"), authorizer.Get("AuthorizerPayloadFormatVersion")
	if number, known := version.Float(); known && number != 2 && simple.Bool(false) == eval.Yes {
		p.Refuse(simple, "enables simple responses, which the payload format %s does not have", version).
			Help(`set AuthorizerPayloadFormatVersion to "2.0", or have the function return a policy`).Note(version, "the format")
	}
}

func samCaches(_ c.Pass, identity eval.Value) eval.Truth {
	seconds, known := identity.Get("ReauthorizeEvery").Int()
	return eval.Is(known && seconds > 0)
}
