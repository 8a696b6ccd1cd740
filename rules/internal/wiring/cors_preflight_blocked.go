package wiring

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/edit"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var _ = Family.Add(check.Rule{
	ID: "cors-preflight-blocked", Severity: report.Warning,
	Types: []string{stack.MethodType, stack.RestAPIType, stack.APIV2Type}, Check: checkPreflightBlocked,
})

const preflightRefused = "which a browser's preflight never carries, so calls from other origins fail"

func checkPreflightBlocked(p *check.Pass) {
	if p.Macro {
		return
	}
	for method := range p.Each(stack.MethodType) {
		checkOptionsMethod(p, method)
	}
	for api := range p.Each(stack.RestAPIType) {
		checkOptionsOperations(p, api)
	}
	for api := range p.Each(stack.APIV2Type) {
		checkCatchAllRoutes(p, api)
	}
}

func checkOptionsMethod(p *check.Pass, method *stack.Resource) {
	if verb, _ := method.Get("HttpMethod").Text(); !strings.EqualFold(verb, "OPTIONS") || !allowsOrigin(method.PropertiesNode()) {
		return
	}
	properties := method.PropertiesNode()
	p.Env.Separately(func() {
		kind := method.Get("AuthorizationType")
		if text, _ := kind.Text(); text != "" && !strings.EqualFold(text, "NONE") {
			edits := check.Put(properties, tree.NewString("NONE"), "AuthorizationType")
			if edits != nil {
				edits = append(append(edits, check.Drop(properties.Get("AuthorizerId"))...), check.Drop(properties.Get("AuthorizationScopes"))...)
			}
			p.Report(kind, "OPTIONS method %s needs credentials, %s", method.ID, preflightRefused).
				Help("give it `AuthorizationType: NONE`").Suggest("open the method", edits...)
		}
	}, func() {
		if key := method.Get("ApiKeyRequired"); key.Bool(false) == eval.Yes {
			p.Report(key, "OPTIONS method %s needs an API key, %s", method.ID, preflightRefused).
				Help("remove ApiKeyRequired").Suggest("remove ApiKeyRequired", check.Drop(properties.Get("ApiKeyRequired"))...)
		}
	})
}

// allowsOrigin reports whether a method or an operation declares the header that answers a preflight.
func allowsOrigin(n *tree.Node) (found bool) {
	n.Walk(func(n *tree.Node) bool {
		for _, entry := range n.Pairs() {
			found = found || strings.EqualFold(strings.TrimPrefix(entry.Key.Text, "method.response.header."), "Access-Control-Allow-Origin")
		}
		return !found
	})
	return found
}

// checkOptionsOperations judges the preflights of a REST API's definition, those that SAM adds for Cors included.
func checkOptionsOperations(p *check.Pass, api *stack.Resource) {
	settings := samSettings(p, api)
	for path, item := range api.Get("Body", "paths").Fields() {
		operation := item.Get("options")
		switch {
		case operation.IsMap() && allowsOrigin(operation.Node()):
			if at := ownSecurity(operation); at.Present() {
				p.Report(at, "OPTIONS %s of API %s needs credentials, %s", path.Text, api.ID, preflightRefused).
					Help("remove this from the operation")
				continue
			}
		case !item.IsMap() || !operation.Absent() || !p.Env.Eval(settings.Cors()).Present():
			continue
		}
		for guard := range eval.Apart(p.Env, settings.PreflightGuards()...) {
			checkPreflightGuard(p, api, guard, operation)
		}
	}
}

// ownSecurity returns the setting by which an operation surely asks for credentials, or else nothing that is present.
func ownSecurity(operation eval.Value) eval.Value {
	if kind := operation.Get("x-amazon-apigateway-auth", "type"); kind.Is("AWS_IAM") == eval.Yes {
		return kind
	}
	security := operation.Get("security")
	asks := security.Any(func(requirement eval.Value) eval.Truth {
		schemes, _ := requirement.Count()
		return eval.Is(schemes > 0 && !sam.ExcusesOperation(requirement.Node()))
	})
	if asks == eval.Yes {
		return security
	}
	return eval.Absent()
}

func checkPreflightGuard(p *check.Pass, api *stack.Resource, guard sam.PreflightGuard, operation eval.Value) {
	setting, needs := p.Env.Eval(guard.Setting), "its default authorizer's credentials"
	on := setting.Given()
	if guard.Key {
		on, needs = setting.Bool(false), "an API key"
	}
	excused := operation.Get("security").Any(func(requirement eval.Value) eval.Truth { return eval.Is(!requirement.Get(guard.Marker).Absent()) })
	if on != eval.Yes || excused != eval.No || p.Env.Eval(guard.Auth).Get(guard.Exemption).Bool(true) != eval.Yes {
		return
	}
	remedy := "`" + guard.Exemption + ": false`"
	p.Report(setting.Use(), "SAM makes the OPTIONS methods of API %s ask for %s too, %s", api.ID, needs, preflightRefused).
		Help("add %s to Auth", remedy).
		Suggest("add "+remedy, edit.Set(guard.Setting.Parent, guard.Exemption, tree.NewBool(false)))
}
