package balancer

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var _ = c.Add(&Family, "listener-invalid", report.Error, listeners, actions, conditions)

var (
	createListener = c.API("elbv2 CreateListener")
	nouns          = map[string]string{stack.ListenerRuleType: "listener rule", classicType: "load balancer"}
	secure         = c.Is("Protocol", "HTTPS", "TLS")
)

var listeners = c.Table{
	Service: service, Noun: "listener", Nouns: nouns, Types: []string{stack.ListenerType},
	Others: []string{"AWS::ElasticLoadBalancingV2::ListenerCertificate", classicType}, Rows: listenerRows,
}

func listenerRows() []*c.Row {
	return []*c.Row{
		{Name: "protocol", Source: createListener, In: "Protocol", Check: protocolFitsBalancer,
			Says: "HTTP and HTTPS are for application load balancers only, and those take no other"},
		{Name: "certificate-missing", Source: createListener, CfnLint: []string{"E3676"}, When: c.When(secure), Needs: []string{"Certificates"}},
		{Name: "certificate-count", Source: createListener, CfnLint: []string{"E3676"}, When: c.When(secure), Key: "Certificates", Count: c.Between(1, 1),
			Help: "give it one, and any others in an AWS::ElasticLoadBalancingV2::ListenerCertificate"},
		{Name: "certificate-surplus", Source: c.Preflight, When: c.When(c.Is("Protocol", "HTTP", "TCP", "UDP", "TCP_UDP")), Forbids: []string{"Certificates/*/CertificateArn", "SslPolicy"}},
		{Name: "certificate-arn", Source: "a reported failure", Types: []string{stack.ListenerType, "AWS::ElasticLoadBalancingV2::ListenerCertificate"},
			In: "Certificates/*/CertificateArn", Check: noWhiteSpace, Says: "The ARN of a certificate holds no white space"},
		{Name: "classic-certificate", Source: c.CfnLint("E3679"), Types: []string{classicType}, In: "Listeners/*",
			When: c.When(c.Is("Protocol", "HTTPS", "SSL")), Needs: []string{"SSLCertificateId"}},
	}
}

// listenerOf returns the properties of a listener or of a rule's listener, which are unknown if it is elsewhere.
func listenerOf(p c.Pass, r *stack.Resource) eval.Value {
	if r.Is(stack.ListenerRuleType) {
		if r, _ = p.Resolve(r.Get("ListenerArn"), stack.ListenerType); r == nil {
			return eval.Value{}
		}
	}
	return r.Get()
}

func balancerOf(p c.Pass, r *stack.Resource) *stack.Resource {
	balancer, _ := p.Resolve(listenerOf(p, r).Get("LoadBalancerArn"), balancerType)
	return balancer
}

func protocolFitsBalancer(p c.Pass, protocol eval.Value) {
	balancer := balancerOf(p, p.Owner)
	if balancer == nil {
		return
	}
	kind, _ := balancer.Get("Type").TextOr("application")
	switch http := c.IsOneOf(protocol, "HTTP", "HTTPS"); {
	case kind == "application" && http == eval.No:
		p.Refuse(protocol, "speaks %s on the application load balancer %s", protocol, balancer.ID).Help("write HTTP or HTTPS, or give the load balancer Type: network")
	case kind == "network" && http == eval.Yes:
		p.Refuse(protocol, "speaks %s on the network load balancer %s", protocol, balancer.ID).Help("write TCP or TLS, or give the load balancer Type: application")
	}
}

func noWhiteSpace(p c.Pass, arn eval.Value) {
	if strings.ContainsAny(c.Written(arn.Symbolic()), " \t\n") {
		p.Refuse(arn, "has white space in the ARN of its certificate").Help("remove the white space")
	}
}
