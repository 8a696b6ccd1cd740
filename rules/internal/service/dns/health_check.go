package dns

import (
	"net/netip"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/network"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const config = "HealthCheckConfig"

var (
	checkConfig = c.API("route53 HealthCheckConfig")

	hasEndpoint   = c.When(c.Is("Type", "HTTP", "HTTPS", "HTTP_STR_MATCH", "HTTPS_STR_MATCH", "TCP"))
	matchesString = []string{"HTTP_STR_MATCH", "HTTPS_STR_MATCH"}
)

var healthChecks = c.Table{Service: service, Noun: "health check", Types: []string{"AWS::Route53::HealthCheck"}, Rows: healthCheckRows}

func healthCheckRows() []*c.Row {
	return []*c.Row{
		{Name: "check-alarm", Source: c.Preflight, CfnLint: []string{"E3661"}, In: config, When: c.When(c.Is("Type", "CLOUDWATCH_METRIC")), Needs: []string{"AlarmIdentifier"}},
		{Name: "check-no-alarm", Source: c.Preflight, In: config, When: c.When(c.IsNot("Type", "CLOUDWATCH_METRIC")), Forbids: []string{"AlarmIdentifier", "InsufficientDataHealthStatus"}},
		{Name: "check-endpoint", Source: c.Preflight, In: config, When: hasEndpoint, AnyOf: []string{"IPAddress", "FullyQualifiedDomainName"}},
		{Name: "check-no-endpoint", Source: c.Preflight, In: config, When: c.When(c.Is("Type", "CALCULATED", "CLOUDWATCH_METRIC")), Forbids: []string{"IPAddress", "Port", "Regions", "ResourcePath"}},
		{Name: "check-no-path", Source: c.Preflight, In: config, When: c.When(c.Is("Type", "TCP")), Forbids: []string{"ResourcePath"}},
		{Name: "check-address", Source: checkConfig, In: config + "/IPAddress", Check: reachable, Says: "A health check's address is not private, local, multicast or for documentation"},
		{Name: "check-string", Source: c.Preflight, In: config, When: c.When(c.Is("Type", matchesString...)), Needs: []string{"SearchString"}},
		{Name: "check-no-string", Source: c.Preflight, In: config, When: c.When(c.IsNot("Type", matchesString...)), Forbids: []string{"SearchString"}},
		{Name: "check-children", Source: checkConfig, Severity: report.Warning, In: config, When: c.When(c.Is("Type", "CALCULATED")), Needs: []string{"ChildHealthChecks"}},
		{Name: "check-no-children", Source: c.Preflight, In: config, When: c.When(c.IsNot("Type", "CALCULATED")), Forbids: []string{"ChildHealthChecks", "HealthThreshold"}},
		{Name: "check-control", Source: c.Preflight, In: config, When: c.When(c.Is("Type", "RECOVERY_CONTROL")), Needs: []string{"RoutingControlArn"}},
		{Name: "check-interval", Source: c.Preflight, In: config, Key: "RequestInterval", Words: []string{"10", "30"}},
	}
}

func reachable(p c.Pass, v eval.Value) {
	text, _ := p.Stated(v)
	written, _ := text.Literal()
	endpoint := address(written)
	within := network.Overlapped(netip.PrefixFrom(endpoint, endpoint.BitLen()),
		"0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12", "192.0.0.0/24", "192.0.2.0/24",
		"192.168.0.0/16", "198.18.0.0/15", "198.51.100.0/24", "203.0.113.0/24", "224.0.0.0/3", "::1/128", "fc00::/7", "fe80::/10")
	if within != "" {
		p.Refuse(v, "has the address %s, in %s, which is not routed on the internet", endpoint, within).
			Help("check a public address, or watch a private one through an alarm with type CLOUDWATCH_METRIC")
	}
}
