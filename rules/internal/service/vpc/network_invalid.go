package vpc

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/network"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var (
	createNAT      = c.API("ec2 CreateNatGateway")
	createACLEntry = c.API("ec2 CreateNetworkAclEntry")
	createFlowLog  = c.API("ec2 CreateFlowLogs")

	toCloudWatch = c.When(c.Is("LogDestinationType", "cloud-watch-logs").ByDefault())
	toElsewhere  = c.When(c.Is("LogDestinationType", "s3", "kinesis-data-firehose"))
	ofTransit    = c.When(c.Is("ResourceType", "TransitGateway", "TransitGatewayAttachment"))
	isGateway    = c.Is("VpcEndpointType", "Gateway").ByDefault()
)

var _ = c.Add(&Family, "network-invalid", report.Error, networkTables...)

var networkTables = []c.Table{
	{Service: "EC2", Noun: "route", Types: []string{routeType}, Rows: routeRows},
	{Service: "EC2", Noun: "entry", Types: []string{"AWS::EC2::NetworkAclEntry"}, Rows: entryRows},
	{Service: "EC2", Noun: "NAT gateway", Types: []string{natType}, Rows: natGatewayRows},
	{Service: "EC2", Noun: "endpoint", Types: []string{endpointType}, Rows: endpointRows},
	{Service: "EC2", Noun: "flow log", Types: []string{"AWS::EC2::FlowLog"}, Rows: flowLogRows},
	{Service: "EC2", Noun: "resource", Nouns: nouns, Types: placedTypes(), Rows: securityGroupRows},
	{Service: "RDS", Noun: "database", Types: []string{databaseType}, Rows: databaseRows},
}

func routeRows() []*c.Row {
	return []*c.Row{
		{Name: "route-target", Source: c.Preflight, CfnLint: []string{"E3014"}, OneOf: []string{
			"GatewayId", "NatGatewayId", "TransitGatewayId", "VpcPeeringConnectionId", "VpcEndpointId", "NetworkInterfaceId", "InstanceId",
			"EgressOnlyInternetGatewayId", "LocalGatewayId", "CarrierGatewayId", "CoreNetworkArn", "OdbNetworkArn"}},
		{Name: "route-destination", Source: c.API("ec2 CreateRoute"), AnyOf: []string{"DestinationCidrBlock", "DestinationIpv6CidrBlock", "DestinationPrefixListId"}},
		{Name: "route-detached", Source: c.Report("aws-samples/ecs-refarch-cloudformation#6"), In: "GatewayId", Check: isAttached, Says: "An internet gateway that a route leads to is attached to a VPC"},
		{Name: "route-nat", Source: c.API("ec2 CreateRoute"), Severity: report.Warning, In: "GatewayId", Check: isNoNAT, Says: "A route names a NAT gateway as `NatGatewayId` (a warning)"},
	}
}

func entryRows() []*c.Row {
	return []*c.Row{
		{Name: "acl-ports", Source: createACLEntry, When: c.When(c.Is("Protocol", "6", "17")), Needs: []string{"PortRange"}},
		{Name: "acl-icmp", Source: createACLEntry, When: c.When(c.Is("Protocol", "1")), Needs: []string{"Icmp"}},
		{Name: "acl-number", Source: createACLEntry, Key: "RuleNumber", Range: c.Between(1, 32766)},
	}
}

func natGatewayRows() []*c.Row {
	return []*c.Row{
		{Name: "nat-public", Source: c.Preflight, When: c.When(c.Is("ConnectivityType", "public").ByDefault(), c.IsNot("AvailabilityMode", "regional")),
			Needs: []string{"AllocationId"}, Help: "add the AllocationId of an AWS::EC2::EIP, or set ConnectivityType to private"},
		{Name: "nat-private", Source: createNAT, When: c.When(c.Is("ConnectivityType", "private")), Forbids: []string{"AllocationId"}},
	}
}

func endpointRows() []*c.Row {
	return []*c.Row{
		{Name: "gateway-service", Source: c.Preflight, When: c.When(isGateway), Check: gatewayService, Says: "A gateway endpoint, the default type, is for S3 or DynamoDB"},
		{Name: "gateway-subnets", Source: c.Preflight, Forbids: []string{"SubnetIds"}, Help: "give it RouteTableIds instead, or set VpcEndpointType to Interface",
			When: c.When(isGateway, c.Holds("", func(p c.Pass, endpoint eval.Value) eval.Truth { return eval.Is(withoutGateway(p, endpoint) == "") }))},
		{Name: "interface-routes", Source: c.Preflight, When: c.When(c.Is("VpcEndpointType", "Interface", "GatewayLoadBalancer")), Forbids: []string{"RouteTableIds"}},
		{Name: "endpoint-zones", Source: c.Preflight, When: c.When(c.Is("VpcEndpointType", "Interface")), Check: c.OneSubnetAZone("SubnetIds/*"),
			Says: "An interface endpoint has one subnet a zone", Help: "list one subnet for each zone: the others of that zone reach it too"},
		{Name: "endpoint-hostnames", Source: c.API("ec2 CreateVpcEndpoint"), When: c.When(c.Is("VpcEndpointType", "Interface"), c.Is("PrivateDnsEnabled", "true")),
			Check: needsHostnames("PrivateDnsEnabled", "VpcId"), Says: "Private DNS needs a VPC with DNS support and host names"},
		{Name: "private-dns", Source: c.CfnLint("E3064"), Across: onePrivateDNS, Says: "One endpoint for a service in a VPC has private DNS"},
	}
}

func flowLogRows() []*c.Row {
	return []*c.Row{
		{Name: "flow-interval", Source: createFlowLog, Key: "MaxAggregationInterval", Words: []string{"60", "600"}},
		{Name: "flow-transit-interval", Source: createFlowLog, When: ofTransit, Key: "MaxAggregationInterval", Refuses: []string{"600"}, Help: "write 60"},
		{Name: "flow-transit-traffic", Source: c.Preflight, When: ofTransit, Forbids: []string{"TrafficType"}},
		{Name: "flow-role", Source: createFlowLog, When: toCloudWatch, Needs: []string{"DeliverLogsPermissionArn"}},
		{Name: "flow-group", Source: c.Preflight, When: toCloudWatch, AnyOf: []string{"LogGroupName", "LogDestination"}},
		{Name: "flow-destination", Source: c.Preflight, When: toElsewhere, Needs: []string{"LogDestination"}},
		{Name: "flow-no-role", Source: "reported in aws-samples/aws-secure-environment-accelerator#1111", When: c.When(c.Is("LogDestinationType", "s3")),
			Forbids: []string{"DeliverLogsPermissionArn"}, Help: "remove it: the bucket's policy admits the logs"},
		{Name: "flow-no-group", Source: createFlowLog, When: append(c.When(c.Set("LogDestination")), toElsewhere...), Forbids: []string{"LogGroupName"}},
	}
}

func securityGroupRows() []*c.Row {
	return []*c.Row{
		{Name: "group-vpc", Source: c.Preflight, CfnLint: []string{"E3714"}, Check: groupsInVPC, Consequence: "so the deployment fails",
			Says: "Security groups are in the VPC of the subnets that they are used with. A group with no `VpcId` is in the default VPC"},
		{Name: "default-vpc", Source: c.Report("terraform-aws-modules/terraform-aws-rds#395"), Types: []string{instanceType, databaseType, clusterType}, Check: groupsInDefaultVPC,
			Consequence: "so the deployment fails", Says: "An instance or database that names no subnet is in the default VPC, and so are its security groups"},
	}
}

func databaseRows() []*c.Row {
	return []*c.Row{
		{Name: "database-hostnames", Source: c.Report("hackoregon/civic-devops#281"), When: c.When(c.Is("PubliclyAccessible", "true")),
			Check: needsHostnames("PubliclyAccessible", "DBSubnetGroupName>SubnetIds/*>VpcId"), Says: "A public database needs a VPC with DNS support and host names"},
	}
}

// withoutGateway returns the name of an endpoint's service, if that surely offers no gateway.
func withoutGateway(p c.Pass, endpoint eval.Value) string {
	name := p.Env.Resolve(endpoint.Get("ServiceName").Symbolic()).Tail()
	dot := strings.LastIndexByte(name, '.')
	if dot < 0 || slices.Contains([]string{"s3", "s3express", "dynamodb"}, name[dot+1:]) {
		return ""
	}
	return name[dot+1:]
}

func gatewayService(p c.Pass, endpoint eval.Value) {
	if withoutGateway(p, endpoint) != "" {
		name := endpoint.Get("ServiceName")
		p.Refuse(name, "is of type Gateway (the default), which only S3 and DynamoDB offer, but its service is %s", name).
			Help("set VpcEndpointType to Interface, with SubnetIds and no RouteTableIds")
	}
}

// privateName spells the private DNS name that an endpoint claims in its VPC, or is "".
func privateName(p c.Pass, endpoint *stack.Resource) string {
	if endpoint.Get("PrivateDnsEnabled").Bool(false).And(endpoint.Get("VpcEndpointType").Is("Interface")) != eval.Yes {
		return ""
	}
	return vpcOf(p, endpoint).String() + " " + endpoint.Get("ServiceName").Symbolic().String()
}

func onePrivateDNS(p c.Pass, endpoints []*stack.Resource) {
	for _, group := range grouped(endpoints, func(r *stack.Resource) string { return privateName(p, r) }) {
		for i, later := range group {
			for _, earlier := range group[:i] {
				if refuseSecondClaim(p, earlier, later) {
					break
				}
			}
		}
	}
}

func refuseSecondClaim(p c.Pass, earlier, later *stack.Resource) (found bool) {
	p.Owner = later
	for range p.Env.Scenarios() {
		service := later.Get("ServiceName")
		if inOneVPC(p, earlier, later) && privateName(p, earlier) != "" && privateName(p, later) != "" && service.Equals(earlier.Get("ServiceName")) == eval.Yes {
			p.Refuse(later.Get("PrivateDnsEnabled").Use(), "claims the private DNS name of %s, which %s has in the same VPC", service, earlier.ID).
				Help("turn PrivateDnsEnabled off for one, or merge the two").Note(earlier, "the other endpoint")
			found = true
		}
	}
	return found
}

func isAttached(p c.Pass, id eval.Value) {
	const attachment = "AWS::EC2::VPCGatewayAttachment"
	gateway, _ := p.Target(id)
	mayAttach := func(r *stack.Resource) bool { return r.YieldsAnything() }
	if gateway.Is("AWS::EC2::InternetGateway") && !p.HasAny(attachment) && !p.Root.Get("Resources").Open() && !slices.ContainsFunc(p.Referrers(gateway), mayAttach) {
		p.Refuse(id, "leads to %s, which is attached to no VPC", gateway.ID).Help("add an %s, and make the route depend on it", attachment)
	}
}

func isNoNAT(p c.Pass, id eval.Value) {
	if gateway, _ := p.Resolve(id, natType); gateway != nil {
		p.Refuse(id, "has the NAT gateway %s as its GatewayId, which is for an internet or VPN gateway", gateway.ID).Help("write NatGatewayId")
	}
}

// needsHostnames returns the check that the VPC at a path of a placement has the DNS settings which a key needs.
func needsHostnames(key, path string) func(c.Pass, eval.Value) {
	return func(p c.Pass, properties eval.Value) {
		follow(p, properties, path, func(id eval.Value) bool {
			vpc, _ := p.Resolve(id, network.VPCType)
			if vpc != nil && vpc.Get("EnableDnsHostnames").Bool(false).And(vpc.Get("EnableDnsSupport").Bool(true)) == eval.No {
				p.Refuse(properties.Get(key).Use(), "has %s in %s, which gives no DNS host names", key, vpc.ID).
					Help("set EnableDnsHostnames and EnableDnsSupport to true on %s", vpc.ID).Note(vpc, "the VPC")
			}
			return vpc == nil
		})
	}
}
