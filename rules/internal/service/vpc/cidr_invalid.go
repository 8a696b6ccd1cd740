package vpc

import (
	"net/netip"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/network"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/wording"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	secondaryType = "AWS::EC2::VPCCidrBlock"
	instanceType  = "AWS::EC2::Instance"
	interfaceType = "AWS::EC2::NetworkInterface"
	natType       = "AWS::EC2::NatGateway"
	routeType     = "AWS::EC2::Route"
	endpointType  = "AWS::EC2::VPCEndpoint"
	mountType     = "AWS::EFS::MountTarget"
	ingressType   = "AWS::EC2::SecurityGroupIngress"
	egressType    = "AWS::EC2::SecurityGroupEgress"
	balancerType  = "AWS::ElasticLoadBalancingV2::LoadBalancer"
	databaseType  = "AWS::RDS::DBInstance"
	clusterType   = "AWS::RDS::DBCluster"
	resolverType  = "AWS::Route53Resolver::ResolverEndpoint"

	// The prefix lengths of the largest and the smallest VPC or subnet.
	largest, smallest = 16, 28
)

var nouns = map[string]string{
	network.VPCType: "VPC", network.SubnetType: "subnet", secondaryType: "VPC range", instanceType: "instance", interfaceType: "network interface",
	natType: "NAT gateway", routeType: "route", endpointType: "endpoint", mountType: "mount target", resolverType: "endpoint",
	stack.SecurityGroupType: "security group", ingressType: "rule", egressType: "rule", balancerType: "load balancer",
	databaseType: "database", clusterType: "cluster",
}

var createSubnet = c.API("ec2 CreateSubnet")

var _ = c.Add(&Family, "cidr-invalid", report.Error, cidrTables...)

var cidrTables = []c.Table{
	{Service: "EC2", Noun: "resource", Nouns: nouns, Types: []string{network.SubnetType}, Others: []string{
		"AWS::EC2::VPC", secondaryType, instanceType, interfaceType,
		natType, mountType, balancerType, resolverType,
		"AWS::EC2::SubnetCidrBlock", routeType, stack.SecurityGroupType, ingressType,
		egressType, "AWS::EC2::NetworkAclEntry", stack.NestedStackType,
	}, Rows: subnetRows},
}

func subnetRows() []*c.Row {
	return []*c.Row{
		{Name: "size", Source: c.Preflight, Types: []string{network.VPCType, secondaryType, network.SubnetType}, In: "CidrBlock", Check: blockSize,
			Says: "The block of a VPC or subnet is /16 to /28"},
		{Name: "reserved", Source: c.Preflight, Types: []string{network.VPCType, secondaryType}, In: "CidrBlock", Check: notReserved,
			Says: "A VPC avoids 0.0.0.0/8, 127.0.0.0/8, 169.254.0.0/16 and 224.0.0.0/4"},
		{Name: "blocks-overlap", Source: c.Preflight, Types: []string{network.VPCType, secondaryType}, Across: noOverlap, Says: "The blocks of a VPC do not overlap"},
		{Name: "outside-vpc", Source: c.CfnLint("E3059"), In: "CidrBlock", Check: insideVPC, Says: "A subnet lies in one of its VPC's blocks"},
		{Name: "subnets-overlap", Source: createSubnet, CfnLint: []string{"E3060"}, Across: noOverlap, Says: "The subnets of a VPC do not overlap"},
		{Name: "address", Source: createSubnet, Types: []string{instanceType, interfaceType, natType, mountType, balancerType, resolverType},
			Check: c.At(addressesInSubnet, "", "NetworkInterfaces/*", "SubnetMappings/*", "IpAddresses/*"),
			Says:  "A fixed address lies in its subnet, and is not one of the first four or the last"},
		{Name: "cut", Source: "eksctl-io/eksctl#4904", CfnLint: []string{"E1024"}, Consequence: "so the deployment fails",
			Types: []string{network.VPCType, secondaryType, network.SubnetType, "AWS::EC2::SubnetCidrBlock", routeType, stack.SecurityGroupType,
				ingressType, egressType, "AWS::EC2::NetworkAclEntry", stack.NestedStackType},
			Check: c.At(cutExists, "CidrBlock", "Ipv6CidrBlock", "DestinationCidrBlock", "CidrIp", "SecurityGroupIngress/*/CidrIp", "SecurityGroupEgress/*/CidrIp", "Parameters/*"),
			Says:  "The block that `Fn::Select` takes from `Fn::Cidr` exists (a warning if only later ones do not fit)"},
	}
}

func blockSize(p c.Pass, v eval.Value) {
	if cut, ok := network.CutOf(p.Stack, v); ok {
		if bits, known := cut.HostBits.Int(); known && bits > 0 && bits <= 32 && (32-bits < largest || 32-bits > smallest) {
			p.Refuse(cut.HostBits, "has a block of %d host bits, which is a /%d, outside /%d to /%d", bits, 32-bits, largest, smallest).
				Help("write %d to %d: Fn::Cidr takes the host bits, so 8 gives a /24", 32-smallest, 32-largest)
		}
	} else if block, ok := network.Block(p.Stack, v); ok && block.Addr().Is4() && !hasAllowedSize(block) {
		p.Refuse(v, "has the block %s, whose size is outside /%d to /%d", block, largest, smallest).
			Help("write a prefix length from %d (65,536 addresses) to %d (16 addresses)", largest, smallest)
	}
}

func hasAllowedSize(block netip.Prefix) bool {
	return block.Bits() >= largest && block.Bits() <= smallest
}

func notReserved(p c.Pass, v eval.Value) {
	block, _ := network.Block(p.Stack, v)
	if reserved := network.Overlapped(block, "0.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16", "224.0.0.0/4"); reserved != "" && hasAllowedSize(block) {
		p.Refuse(v, "has the block %s, which lies in the reserved range %s", block, reserved).Help("use a private range, such as 10.0.0.0/16")
	}
}

func insideVPC(p c.Pass, v eval.Value) {
	vpc, _ := p.Resolve(p.Owner.Get("VpcId"), network.VPCType)
	if vpc == nil || p.Open {
		return
	}
	block, _ := network.Block(p.Stack, v)
	primary, known := network.Block(p.Stack, vpc.Get("CidrBlock"))
	if !known || !hasAllowedSize(block) || network.Covers(primary, block) {
		return
	}
	inSecondary := p.Any(p.OfType(secondaryType), func(secondary *stack.Resource) eval.Truth {
		if network.OtherVPC(p.Stack, secondary.Get("VpcId"), p.Owner.Get("VpcId")) || secondary.Get("CidrBlock").Absent() && secondary.Get("Ipv4IpamPoolId").Absent() {
			return eval.No
		}
		added, known := network.Block(p.Stack, secondary.Get("CidrBlock"))
		return eval.Is(!known || network.Covers(added, block))
	})
	if inSecondary == eval.No {
		p.Refuse(v, "has the block %s, which is not within any block of VPC %s", block, vpc.ID).
			Help("choose a block within %s, or add an %s that holds this one", primary, secondaryType).Note(vpc.Get("CidrBlock"), "the VPC's block")
	}
}

func addressesInSubnet(p c.Pass, holder eval.Value) {
	for v := range holder.All("PrivateIpAddress", "PrivateIpAddresses/*/PrivateIpAddress", "PrivateIPv4Address", "IpAddress", "Ip") {
		subnet := network.Subnet(p.Stack, holder.Get("SubnetId"))
		if subnet == nil {
			continue
		}
		text, _ := v.Text()
		address, _ := netip.ParseAddr(text)
		switch block, known := network.Block(p.Stack, subnet.Get("CidrBlock")); {
		case !known || !address.Is4():
		case !block.Contains(address):
			p.Refuse(v, "has the address %s, which is outside %s, the block of subnet %s", address, block, subnet.ID).
				Help("choose an address within %s, or leave it out", block).Note(subnet.Get("CidrBlock"), "the subnet's block")
		case network.IsReserved(block, address):
			p.Refuse(v, "has the address %s, which is reserved in subnet %s", address, subnet.ID).
				Help("avoid the first four addresses of %s and the last", block)
		}
	}
}

func cutExists(p c.Pass, v eval.Value) {
	cut, ok := network.CutOf(p.Stack, v)
	if !ok {
		return
	}
	index, indexed := cut.Index.Int()
	count, counted := cut.Count.Int()
	if indexed && counted && index >= count {
		p.Refuse(cut.Index, "selects index %d of the %s that Fn::Cidr makes", index, wording.Count(count, "block")).
			Help("raise the count to %d, or select a lower index: the first is 0", index+1)
		return
	}
	from, known := network.Block(p.Stack, cut.From)
	hostBits, sized := cut.HostBits.Int()
	if !known || !sized || !counted || p.Owner.Is(network.SubnetType) && from.Addr().Is4() && 32-hostBits < largest {
		return // blockSize reports a subnet that is too large
	}
	const help = "ask for fewer blocks or fewer host bits, or cut them from a larger block"
	switch room := network.Capacity(from, hostBits); {
	case room == 0 || indexed && index >= room:
		p.Refuse(v, "selects index %s of Fn::Cidr, but %s holds %s of %d host bits", cut.Index, from, wording.Count(room, "block"), hostBits).Help(help)
	case count > room:
		p.Doubting(true).Say(cut.Count, "asks Fn::Cidr for %d blocks of %d host bits, but %s holds %d, so the deployment may fail", count, hostBits, from, room).Help(help)
	}
}
