package cognito

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var (
	createClient = c.API("cognito-idp CreateUserPoolClient")
	oauth        = c.Is("AllowedOAuthFlowsUserPoolClient", "true")
	machine      = c.Is("AllowedOAuthFlows/*", "client_credentials")
)

func clientRows() []*c.Row {
	return []*c.Row{
		{Name: "oauth", Source: c.Preflight, When: c.When(oauth), Needs: []string{"AllowedOAuthFlows", "AllowedOAuthScopes"}},
		{Name: "callbacks-missing", Source: c.Preflight, When: c.When(oauth, c.Is("AllowedOAuthFlows/*", "code", "implicit")), Needs: []string{"CallbackURLs"}},
		{Name: "callback", Source: createClient, Check: callbacks,
			Says: "A callback or logout URL uses `http://` only for `localhost`, `127.0.0.1` and `[::1]`, and a callback has no fragment"},
		{Name: "default-redirect", Source: createClient, In: "DefaultRedirectURI", Check: isCallback, Says: "`DefaultRedirectURI` is one of the callbacks"},
		{Name: "credentials-alone", Source: c.Preflight, When: c.When(machine), Key: "AllowedOAuthFlows/*", Refuses: []string{"code", "implicit"},
			Help: "give client_credentials a client of its own"},
		{Name: "credentials-secret", Source: c.Preflight, In: "AllowedOAuthFlows/*", Check: needsSecret, Says: "`client_credentials` needs `GenerateSecret: true`"},
		{Name: "credentials-scopes", Source: c.Report("hashicorp/terraform-provider-aws#4984"), When: c.When(machine, c.Quietly(c.IsNot("AllowedOAuthFlows/*", "code", "implicit"))),
			Key: "AllowedOAuthScopes/*", Refuses: []string{"openid", "email", "phone", "profile"}, Help: "use only the scopes of a resource server"},
		{Name: "scope", Source: c.Report("awsdocs/aws-cloudformation-user-guide#564"), Key: "AllowedOAuthScopes/*", Pattern: `openid|email|phone|profile|aws\.cognito\.signin\.user\.admin|.*[/$].*`,
			Form: "openid, email, phone, profile, aws.cognito.signin.user.admin or SERVER/SCOPE"},
		{Name: "callback-absolute", Source: createClient, In: "CallbackURLs/*", Check: isAbsolute, Says: "A callback has a scheme"},
		{Name: "flow-names", Source: c.Preflight, In: "ExplicitAuthFlows/*", Check: flowNames, Says: "Flow names with and without `ALLOW_` do not mix"},
		{Name: "validity", Source: c.Preflight, Check: validities,
			Says: "Access and id tokens last from 5 minutes to a day, and refresh tokens from an hour to 10 years"},
	}
}

func callbacks(p c.Pass, client eval.Value) {
	for address := range client.All("CallbackURLs/*", "LogoutURLs/*") {
		rest, plain := strings.CutPrefix(strings.ToLower(fault.Text(p.Env.Resolve(address.Symbolic()))), "http://")
		if plain && !c.Whole(`(localhost|127\.0\.0\.1|\[::1\])([:/?#\x00].*)?|[^/:]*\x00.*|\$\{.*`).MatchString(rest) {
			p.Refuse(address, "redirects to %s, and http:// is only for localhost", address).Help("write https://")
		}
	}
	for address := range client.All("CallbackURLs/*") {
		if strings.Contains(fault.Text(address.Symbolic()), "#") {
			p.Refuse(address, "has the callback %s, which has a fragment", address).Help("remove # and what follows it")
		}
	}
}

func isAbsolute(p c.Pass, address eval.Value) {
	text, _ := p.Stated(address)
	if written, whole := text.Literal(); whole && strings.ContainsAny(written, "./") && !strings.Contains(written, ":") {
		p.Refuse(address, "has the callback %s, which is no absolute URL", address).Help("start it with https://")
	}
}

func isCallback(p c.Pass, address eval.Value) {
	if address.Given() == eval.Yes && p.Owner.Get().Has(address, "CallbackURLs/*") == eval.No {
		p.Refuse(address, "has DefaultRedirectURI %s, which is none of its CallbackURLs", address).Help("correct it, or add it to CallbackURLs")
	}
}

func needsSecret(p c.Pass, flow eval.Value) {
	if flow.Is("client_credentials") == eval.Yes && p.Owner.Get("GenerateSecret").Bool(false) == eval.No {
		p.Refuse(flow, "allows client_credentials, and has no secret").Help("write GenerateSecret: true")
	}
}

// renamedFlows maps the old names of flows to today's.
var renamedFlows = map[string]string{
	"ADMIN_NO_SRP_AUTH": "ALLOW_ADMIN_USER_PASSWORD_AUTH", "CUSTOM_AUTH_FLOW_ONLY": "ALLOW_CUSTOM_AUTH", "USER_PASSWORD_AUTH": "ALLOW_USER_PASSWORD_AUTH",
}

func flowNames(p c.Pass, flow eval.Value) {
	isNew := func(other eval.Value) eval.Truth {
		return eval.Is(strings.HasPrefix(other.Symbolic().Head(), "ALLOW_"))
	}
	if name, _ := flow.Text(); renamedFlows[name] != "" && p.Owner.Get("ExplicitAuthFlows").Any(isNew) == eval.Yes {
		p.Refuse(flow, "has the old flow name %s beside names that start with ALLOW_", name).Help("write %s", renamedFlows[name])
	}
}

// token is the bounds of one kind of token, in seconds, and the unit that it has by default.
type token struct {
	key, unit   string
	least, most float64
	bounds      string
}

var (
	unitSeconds = map[string]float64{"seconds": 1, "minutes": 60, "hours": 3600, "days": 86400}
	tokens      = []token{
		{"AccessToken", "hours", 300, 86400, "5 minutes to 1 day"},
		{"IdToken", "hours", 300, 86400, "5 minutes to 1 day"},
		{"RefreshToken", "days", 3600, 3650 * 86400, "1 hour to 3650 days"},
	}
)

func validities(p c.Pass, client eval.Value) {
	for kind := range eval.Apart(p.Env, tokens...) {
		validity, stated := client.Get(kind.key+"Validity"), client.Get("TokenValidityUnits", kind.key)
		amount, _ := validity.Float()
		unit, _ := stated.TextOr(kind.unit)
		// Zero is unknown, or asks for the default.
		if seconds := amount * unitSeconds[unit]; seconds == 0 || seconds >= kind.least && seconds <= kind.most {
			continue
		}
		finding := p.Refuse(validity, "has %sValidity %s, in %s, which is outside %s", kind.key, validity, unit, kind.bounds).
			Help("change the number, or its unit in TokenValidityUnits")
		if stated.Absent() {
			finding.Help("change the number, or set TokenValidityUnits.%s: the unit is %s by default", kind.key, unit)
		}
	}
}
