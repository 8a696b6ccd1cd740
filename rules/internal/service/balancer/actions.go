package balancer

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/network"
	"github.com/deploylint/deploylint/internal/model/stack"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var (
	actionSource = c.API("elbv2 Action")
	actionPaths  = []string{"DefaultActions/*", "Actions/*"}
	groupPaths   = []string{
		"DefaultActions/*/TargetGroupArn", "DefaultActions/*/ForwardConfig/TargetGroups/*/TargetGroupArn",
		"Actions/*/TargetGroupArn", "Actions/*/ForwardConfig/TargetGroups/*/TargetGroupArn",
	}
)

var actions = c.Table{Service: service, Noun: "listener", Nouns: nouns, Types: []string{stack.ListenerType, stack.ListenerRuleType}, Rows: actionRows}

func actionRows() []*c.Row {
	return []*c.Row{
		{Name: "routing", Source: actionSource, Check: oneRoutesLast, Says: "Exactly one action routes, and it comes last by `Order`"},
		{Name: "action-config", Source: actionSource, Check: c.At(configFitsType, actionPaths...), Says: "An action has the config of its type, and no other's"},
		{Name: "authentication", Source: actionSource, Check: c.At(authenticatesOverHTTPS, actionPaths...), Says: "Authentication needs an HTTPS listener"},
		{Name: "redirect", Source: c.API("elbv2 RedirectActionConfig"), Check: c.At(redirect, actionPaths...),
			Says: "A redirect changes something, never HTTPS to HTTP, and has an absolute path"},
		{Name: "forward-count", Source: c.Preflight, Check: c.At(forwardCount, actionPaths...), Says: "A forward action has at most 5 target groups"},
		{Name: "group-protocol", Source: c.Preflight, CfnLint: []string{"E3711"}, Check: c.At(groupProtocol, groupPaths...),
			Says: "HTTP and HTTPS go to HTTP or HTTPS groups, TCP and TLS to TCP, TLS or TCP_UDP ones, and no rule to GENEVE"},
		{Name: "group-balancer", Source: c.Preflight, Check: c.At(oneBalancer, groupPaths...), Says: "A target group serves one load balancer, in that one's VPC"},
	}
}

func routes(action eval.Value) eval.Truth {
	return c.IsOneOf(action.Get("Type"), "forward", "redirect", "fixed-response")
}

func oneRoutesLast(p c.Pass, resource eval.Value) {
	for list := range resource.All("DefaultActions", "Actions") {
		if list.Empty() == eval.No && list.AnyAt("*", routes) == eval.No {
			p.Refuse(list, "has no action that routes the request").Help("end with a forward, redirect or fixed-response action")
		}
		for first, second := range list.Pairs("*") {
			if routes(first) == eval.Yes && routes(second) == eval.Yes {
				p.Refuse(second, "has two actions that route the request").Help("keep one; to split traffic, list the target groups in one ForwardConfig")
				continue
			}
			if routes(second) == eval.Yes {
				first, second = second, first
			}
			routed, known := first.Get("Order").Int()
			if other, ok := second.Get("Order").Int(); known && ok && routed < other && routes(first) == eval.Yes && routes(second) == eval.No {
				p.Refuse(first.Get("Order"), "routes the request at Order %d, before its action of Order %d", routed, other).Help("give the routing action the highest Order")
			}
		}
	}
}

var configOf = map[string]string{
	"forward": "ForwardConfig", "redirect": "RedirectConfig", "fixed-response": "FixedResponseConfig",
	"authenticate-cognito": "AuthenticateCognitoConfig", "authenticate-oidc": "AuthenticateOidcConfig", "jwt-validation": "JwtValidationConfig",
}

func configFitsType(p c.Pass, action eval.Value) {
	kind, _ := action.Get("Type").Text()
	own := configOf[kind]
	if own == "" {
		return
	}
	if action.Get(own).Absent() && (kind != "forward" || action.Get("TargetGroupArn").Absent()) {
		p.Refuse(action.Get("Type"), "has a %s action without %s", kind, own).Help("add %s, or correct the Type", own)
		return
	}
	for key := range action.Fields() {
		if strings.HasSuffix(key.Text, "Config") && key.Text != own && action.Get(key.Text).Present() {
			p.Refuse(key, "has %s in a %s action", key, kind).Help("remove %s", key)
		}
	}
}

func authenticatesOverHTTPS(p c.Pass, action eval.Value) {
	protocol := listenerOf(p, p.Owner).Get("Protocol")
	if c.IsOneOf(action.Get("Type"), "authenticate-cognito", "authenticate-oidc") == eval.Yes && protocol.Present() && c.IsOneOf(protocol, "HTTPS") == eval.No {
		p.Refuse(action.Get("Type"), "authenticates over %s, where that needs HTTPS", protocol).Help("move the action to an HTTPS listener")
	}
}

func redirect(p c.Pass, action eval.Value) {
	config, listener := action.Get("RedirectConfig"), listenerOf(p, p.Owner)
	if !config.IsMap() {
		return
	}
	kept := func(key, placeholder string) bool {
		v := config.Get(key)
		return v.Absent() || v.Is(placeholder) == eval.Yes || v.Equals(listener.Get(key)) == eval.Yes
	}
	switch path := config.Get("Path"); {
	case c.LacksPrefix(path.Symbolic(), "/"):
		p.Refuse(path, "redirects to the path %s, which does not start with /", path).Help("start the path with /")
	case config.Get("Protocol").Is("HTTP") == eval.Yes && listener.Get("Protocol").Is("HTTPS") == eval.Yes:
		p.Refuse(config.Get("Protocol"), "redirects from HTTPS to HTTP").Help("redirect to HTTPS")
	case kept("Protocol", "#{protocol}") && kept("Host", "#{host}") && kept("Port", "#{port}") && kept("Path", "/#{path}") && kept("Query", "#{query}"):
		p.Refuse(config, "redirects each request to itself").Help("change the protocol, host, port or path")
	}
}

func forwardCount(p c.Pass, action eval.Value) {
	const most = 5
	groups := action.Get("ForwardConfig", "TargetGroups")
	if slots, _ := groups.Slots(); slots <= most {
		return
	}
	if count, _ := groups.Count(); count > most {
		p.Refuse(groups, "forwards to %d target groups, where the most is %d", count, most).Help("use fewer groups")
	}
}

func groupProtocol(p c.Pass, arn eval.Value) {
	group, _ := p.Resolve(arn, stack.TargetGroupType)
	if group == nil {
		return
	}
	theirs, known := group.Get("Protocol").Text()
	ours, _ := listenerOf(p, p.Owner).Get("Protocol").Text()
	fitting := map[string][]string{
		"HTTP": {"HTTP", "HTTPS"}, "HTTPS": {"HTTP", "HTTPS"}, "TCP": {"TCP", "TLS", "TCP_UDP"}, "TLS": {"TCP", "TLS", "TCP_UDP"},
	}[ours]
	if theirs = strings.ToUpper(theirs); known && fitting != nil && !slices.Contains(fitting, theirs) && !strings.Contains(theirs, "QUIC") {
		p.Refuse(arn, "forwards %s to the %s target group %s", ours, theirs, group.ID).
			Help("give %s the protocol %s", group.ID, fitting[0]).Note(group.Get("Protocol"), "the group's protocol")
	} else if theirs == "GENEVE" && p.Owner.Is(stack.ListenerRuleType) {
		p.Refuse(arn, "forwards to the GENEVE target group %s", group.ID).Help("use that group in the listener of a gateway load balancer")
	}
}

func oneBalancer(p c.Pass, arn eval.Value) {
	group, _ := p.Resolve(arn, stack.TargetGroupType)
	balancer := balancerOf(p, p.Owner)
	if group == nil || balancer == nil {
		return
	}
	if network.OtherVPC(p.Stack, group.Get("VpcId"), vpcOf(p, balancer.Get())) {
		p.Refuse(arn, "forwards to target group %s, which is in another VPC than load balancer %s", group.ID, balancer.ID).Help("give the group the VPC of the load balancer's subnets")
	}
	if len(p.OfType(balancerType)) < 2 {
		return
	}
	for user := range stack.Existing(slices.Concat(p.Referrers(group, stack.ListenerType), p.Referrers(group, stack.ListenerRuleType))) {
		if user.Key.Span.Start >= p.Owner.Key.Span.Start {
			continue
		}
		if other := balancerOf(p, user); other != nil && other != balancer && user.Get().Has(arn, groupPaths...) == eval.Yes {
			p.Refuse(arn, "forwards from %s to target group %s, which already serves load balancer %s", balancer.ID, group.ID, other.ID).
				Help("give each load balancer a target group of its own").Note(user, "the other")
		}
	}
}
