package instance

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	instanceType  = "AWS::EC2::Instance"
	interfaceType = "AWS::EC2::NetworkInterface"
	fleetType     = "AWS::EC2::SpotFleet"
	volumeType    = "AWS::EC2::Volume"

	templateData = "LaunchTemplateData"
)

var (
	nouns = map[string]string{
		instanceType: "instance", stack.LaunchTemplateType: "launch template", stack.LaunchConfigurationType: "launch configuration",
		interfaceType: "network interface", fleetType: "fleet", volumeType: "volume",
	}
	launchTypes   = []string{instanceType, stack.LaunchTemplateType, stack.LaunchConfigurationType, fleetType}
	hasInterfaces = c.When(c.Set("NetworkInterfaces"))
)

var _ = c.Add(&Family, "ec2-instance-invalid", report.Error, ec2InstanceTables...)

var ec2InstanceTables = []c.Table{
	{Service: "EC2", Noun: "instance", Nouns: nouns, Types: launchTypes, Others: []string{interfaceType}, Rows: instanceRows},
	{Service: "EC2", Noun: "launch template", Types: []string{stack.LaunchTemplateType}, Rows: launchTemplateRows},
	volumes,
}

func instanceRows() []*c.Row {
	return []*c.Row{
		{Name: "image", Source: c.CfnLint("E3673"), Types: []string{instanceType}, Check: hasImage,
			Says: "An instance has an image, its own or its launch template's"},
		{Name: "architecture", Source: c.Preflight, Check: eachLaunch(architectureFits), Says: "The instance type can run an image from a public Parameter Store path"},
		{Name: "groups-beside-interfaces", Source: c.Preflight, Types: []string{instanceType}, When: hasInterfaces,
			Forbids: []string{"SecurityGroupIds", "SecurityGroups"}, Help: "move the groups to the GroupSet of the interface"},
		{Name: "group-names", Source: c.Report("aws-cloudformation/aws-cloudformation-templates#450"), Types: []string{instanceType},
			When: c.When(c.Set("SubnetId"), c.Quietly(c.Unset("NetworkInterfaces"))), Forbids: []string{"SecurityGroups"}, Help: "give the ids of the groups as SecurityGroupIds"},
		{Name: "public-among-several", Source: c.API("ec2 InstanceNetworkInterfaceSpecification"), Types: []string{instanceType}, In: "NetworkInterfaces/*",
			When: c.When(c.Quietly(c.Is("DeviceIndex", "0")), c.Holds("it has several interfaces", hasSeveralInterfaces)), Key: "AssociatePublicIpAddress", Refuses: []string{"true"},
			Help: "associate an elastic address with the interface instead"},
		{Name: "primary-address", Source: c.Preflight, CfnLint: []string{"E3674"}, Types: []string{instanceType, stack.LaunchTemplateType, interfaceType},
			Check: c.At(onePrimaryAddress, "", "NetworkInterfaces/*", templateData+"/NetworkInterfaces/*"), Says: "An interface has one primary address"},
		{Name: "public-address", Source: c.Preflight, Check: eachLaunch(c.At(publicOnFirst, "NetworkInterfaces/*")), Says: "Only device 0 asks for a public address"},
		{Name: "ebs-optimized", Source: c.Report("chef-boneyard/aws_native_chef_server#41"), Check: eachLaunch(optimizable), Says: "An instance of the t2 family is not `EbsOptimized`"},
		{Name: "user-data", Source: c.Preflight, Check: eachLaunch(c.At(userDataSize, "UserData")), Says: "User data is at most 16,384 bytes before encoding"},
		{Name: "user-data-plain", Source: c.Report("hashicorp/terraform#18665"), Check: eachLaunch(c.At(userDataEncoded, "UserData")), Says: "User data is encoded in Base64"},
		{Name: "virtual-name", ReleasedAs: "property-value", Source: c.CfnLint("E3715"), CfnLint: []string{"E3715", "E3031"}, Check: eachLaunch(c.At(virtualName, "BlockDeviceMappings/*")),
			Says: "A `VirtualName` without `Ebs` is `ephemeral0` to `ephemeral23`"},
	}
}

func launchTemplateRows() []*c.Row {
	return []*c.Row{
		{Name: "type-or-requirements", Source: c.Preflight, In: templateData, Apart: []string{"InstanceType", "InstanceRequirements"}},
		{Name: "template-tags", Source: c.API("ec2 CreateLaunchTemplate"), In: "TagSpecifications/*", Key: "ResourceType", Words: []string{"launch-template"},
			Help: "move the entry to the TagSpecifications in " + templateData},
		{Name: "template-groups", Source: c.API("ec2 RequestLaunchTemplateData"), In: templateData, When: hasInterfaces, Forbids: []string{"SecurityGroupIds", "SecurityGroups"},
			Consequence: "so EC2 refuses to launch from it", Help: "move the groups to the Groups of the interface"},
	}
}

// eachLaunch judges the maps that describe an instance, wherever the type has them.
func eachLaunch(check func(c.Pass, eval.Value)) func(c.Pass, eval.Value) {
	return c.At(check, "", templateData, "SpotFleetRequestConfigData/LaunchSpecifications/*")
}

func hasImage(p c.Pass, instance eval.Value) {
	if !eval.MayHold(instance.Node(), "LaunchTemplate") || !instance.Get("ImageId").Absent() {
		return
	}
	for id := range instance.All("LaunchTemplate/LaunchTemplateId", "LaunchTemplate/LaunchTemplateName") {
		if template, _ := p.Resolve(id, stack.LaunchTemplateType); template != nil && template.Get(templateData, "ImageId").Absent() {
			p.Refuse(p.Owner, "has no ImageId, nor has its launch template %s", template.ID).Help("add ImageId to either").Note(template, "the launch template")
		}
	}
}

func onePrimaryAddress(p c.Pass, card eval.Value) {
	const help = "keep one primary address, and mark the others Primary: false"
	primary := card.Get("PrivateIpAddress")
	if own := p.Owner.Get("PrivateIpAddress"); p.Owner.Is(instanceType) && own.Given() == eval.Yes && card.Get("DeviceIndex").Is("0") == eval.Yes {
		if primary.Given() == eval.Yes && primary.Equals(own) != eval.Yes {
			p.Refuse(primary, "has two primary addresses, %s and %s", own, primary).Help("remove the instance's own PrivateIpAddress")
			return
		}
		primary = own
	}
	refuseSecond := func(first, entry eval.Value) {
		if second := entry.Get("PrivateIpAddress"); entry.Get("Primary").Bool(false) == eval.Yes && first.Equals(second) != eval.Yes {
			p.Refuse(entry.Get("Primary").Use(), "has two primary addresses, %s and %s", first, second).Help(help)
		}
	}
	if primary.Given() == eval.Yes {
		for entry := range card.All("PrivateIpAddresses/*") {
			refuseSecond(primary, entry)
		}
		return
	}
	for earlier, later := range card.Pairs("PrivateIpAddresses/*") {
		if earlier.Get("Primary").Bool(false) == eval.Yes {
			refuseSecond(earlier.Get("PrivateIpAddress"), later)
		}
	}
}

func publicOnFirst(p c.Pass, card eval.Value) {
	public := card.Get("AssociatePublicIpAddress")
	if index, _ := card.Get("DeviceIndex").Int(); index > 0 && public.Bool(false) == eval.Yes {
		p.Refuse(public, "asks for a public address on device %d, but only device 0 can have one", index).Help("make it device 0, or associate an elastic address with it")
	}
}

func optimizable(p c.Pass, launch eval.Value) {
	if optimized := launch.Get("EbsOptimized"); optimized.Bool(false) == eval.Yes {
		if size, _ := launch.Get("InstanceType").Text(); strings.HasPrefix(size, "t2.") {
			p.Refuse(optimized.Use(), "is EbsOptimized, which the t2 family does not offer").Help("remove EbsOptimized, or use t3")
		}
	}
}

func userDataSize(p c.Pass, data eval.Value) {
	const most = 16384
	decoded := data.Decoded()
	written := c.Written(decoded.Symbolic())
	size := len(written)
	if decoded.Node() == data.Node() {
		size = len(strings.TrimRight(strings.Join(strings.Fields(written), ""), "=")) * 3 / 4
	}
	if size > most {
		p.Refuse(data.Use(), "has user data of %d bytes or more, where the most is %d", size, most).Help("keep a short script that fetches the rest, as from S3")
	}
}

func userDataEncoded(p c.Pass, data eval.Value) {
	if !data.IsScalar() || data.Decoded().Node() != data.Node() {
		return
	}
	// Only what starts like a script counts, since a tool may put the encoded text in place of a marker.
	if head := strings.TrimSpace(data.Symbolic().Head()); c.Whole(`(#!|#cloud-|<powershell>|<script>|Content-Type:|MIME-Version:).*`).MatchString(head) {
		p.Refuse(data.Use(), "has user data that is not encoded in Base64").Help("put it inside Fn::Base64")
	}
}

func hasSeveralInterfaces(p c.Pass, _ eval.Value) eval.Truth {
	least, _ := p.Owner.Get("NetworkInterfaces").Count()
	return eval.Is(least > 1)
}

func virtualName(p c.Pass, device eval.Value) {
	name := device.Get("VirtualName")
	if text, _ := name.Text(); text != "" && device.Get("Ebs").Absent() && !c.Whole(`ephemeral(1?\d|2[0-3])`).MatchString(text) {
		p.Refuse(name, "has the VirtualName %s, which is no instance store", name).Help("write ephemeral0 to ephemeral23, or describe a volume with Ebs")
	}
}
