package balancer

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/network"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	service      = "Elastic Load Balancing"
	balancerType = "AWS::ElasticLoadBalancingV2::LoadBalancer"
	classicType  = "AWS::ElasticLoadBalancing::LoadBalancer"
	attributes   = "LoadBalancerAttributes/*"
)

var (
	createBalancer     = c.API("elbv2 CreateLoadBalancer")
	balancerAttributes = c.API("elbv2 LoadBalancerAttribute")
	subnets            = []string{"Subnets/*", "SubnetMappings/*/SubnetId"}
)

var _ = c.Add(&Family, "load-balancer-invalid", report.Error, loadBalancerTables...)

var loadBalancerTables = []c.Table{
	{Service: service, Noun: "load balancer", Types: []string{balancerType}, Others: []string{classicType}, Rows: loadBalancerRows},
}

func loadBalancerRows() []*c.Row {
	return []*c.Row{
		{Name: "subnets", Source: createBalancer, CfnLint: []string{"E3680"}, When: c.When(c.Is("Type", "application").ByDefault()), Check: twoSubnets,
			Says: "An application load balancer has 2 subnets or more, except on an Outpost or in a Local Zone"},
		{Name: "zones", Source: createBalancer, Check: c.OneSubnetAZone(subnets...), Says: "No two subnets lie in one zone", Help: "give each subnet a zone of its own"},
		{Name: "name", Source: createBalancer, Types: []string{balancerType, classicType}, Check: nameOf("Name", "LoadBalancerName"),
			Says: "A name has up to 32 letters, digits and inner hyphens, and does not start `internal-`"},
		{Name: "elastic-address", Source: createBalancer, When: c.When(c.IsNot("Type", "network")), Forbids: []string{"SubnetMappings/*/AllocationId"}},

		{Name: "attribute-unknown", Source: balancerAttributes, In: attributes + "/Key", Check: knownKey(func() []string { return balancerKeys("") }),
			Says: "The key of an attribute is a known one (a warning if it is close to none)"},
		{Name: "attribute-twice", Source: c.Preflight, Unique: []string{attributes + "/Key"}},
		{Name: "attribute-type", Source: balancerAttributes, In: attributes + "/Key", Check: keyFitsType, Says: "An attribute fits the type of the load balancer"},
		{Name: "idle-timeout", Source: balancerAttributes, In: attributes, Check: within(1, 4000, "idle_timeout.timeout_seconds"), Says: "The idle timeout is 1 to 4,000 seconds"},
		{Name: "keep-alive", Source: balancerAttributes, In: attributes, Check: within(60, 604_800, "client_keep_alive.seconds"), Says: "Keep-alive is 60 to 604,800 seconds"},
		{Name: "log-bucket", Source: balancerAttributes, In: attributes, Check: logBucket, Says: "Logs that are enabled have a bucket",
			When: keyed("access_logs.s3.enabled", "connection_logs.s3.enabled", "health_check_logs.s3.enabled")},
	}
}

func twoSubnets(p c.Pass, balancer eval.Value) {
	list := balancer.Get("Subnets")
	if list.Absent() {
		list = balancer.Get("SubnetMappings")
	}
	// A list parameter's Default is no guide to what is passed.
	if count, exact := list.Count(); count != 1 || !exact || !list.Node().IsList() {
		return
	}
	for id := range balancer.All(subnets...) {
		if subnet := network.Subnet(p.Stack, id); subnet != nil {
			zone, _ := subnet.Get("AvailabilityZone").Text()
			if !subnet.Get("OutpostArn").Absent() || c.Whole(`.*-\d-[a-z]+\d*-\w.*`).MatchString(zone) { // as in us-west-2-lax-1a
				return
			}
		}
	}
	p.Refuse(list, "is an application load balancer with one subnet, where it needs two in different zones").Help("add a subnet in another zone")
}

func nameOf(paths ...string) func(c.Pass, eval.Value) {
	return func(p c.Pass, resource eval.Value) {
		const longest = 32
		for name := range resource.All(paths...) {
			text := p.Env.Resolve(name.Symbolic())
			length, _ := c.Characters(text)
			odd := !c.Whole(`[A-Za-z0-9-]*`).MatchString(c.Written(text))
			switch {
			case length > longest:
				p.Refuse(name, "has a name of %d characters or more, where the most is %d", length, longest).Help("shorten the name, or leave it out")
			case odd || strings.HasPrefix(text.Head(), "-") || strings.HasSuffix(text.Tail(), "-"):
				p.Refuse(name, "has the name %s, which may have only letters, digits and inner hyphens", name).Help("use only those, or leave the name out")
			case p.Owner.Is(balancerType, classicType) && strings.HasPrefix(text.Head(), "internal-"):
				p.Refuse(name, "has a name that starts with internal-").Help("start the name otherwise")
			}
		}
	}
}

// vpcOf returns the VPC of a load balancer's first subnet that is in the template.
func vpcOf(p c.Pass, balancer eval.Value) eval.Value {
	for _, id := range balancer.Collect(subnets...) {
		if subnet := network.Subnet(p.Stack, id); subnet != nil {
			return subnet.Get("VpcId")
		}
	}
	return eval.Value{}
}

func keyFitsType(p c.Pass, key eval.Value) {
	text, _ := key.Text()
	if kind, _ := p.Owner.Get("Type").TextOr("application"); slices.Contains(balancerKeys(""), text) && !slices.Contains(balancerKeys(kind), text) {
		p.Refuse(key, "is of type %s, which has no attribute %s", kind, key).Help("remove the attribute")
	}
}

func logBucket(p c.Pass, entry eval.Value) {
	key, _ := entry.Get("Key").Text()
	bucketKey := strings.TrimSuffix(key, "enabled") + "bucket"
	if entry.Get("Value").Bool(false) == eval.Yes && attribute(p, p.Owner.Get("LoadBalancerAttributes"), bucketKey).Absent() {
		p.Refuse(entry.Get("Value"), "has %s without %s", key, bucketKey).Help("add the attribute %s", bucketKey)
	}
}
