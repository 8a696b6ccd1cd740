package settings

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var createNodegroup = c.API("eks CreateNodegroup")

var kubernetes = c.Table{
	Service: "EKS", Noun: "node group", Types: []string{"AWS::EKS::Nodegroup"}, Nouns: map[string]string{"AWS::EKS::Cluster": "cluster"},
	Others: []string{"AWS::EKS::Cluster"}, Rows: kubernetesRows,
}

func kubernetesRows() []*c.Row {
	return []*c.Row{
		{Name: "nodes-launch-settings", Source: createNodegroup, When: c.When(c.Set("LaunchTemplate")), Forbids: []string{"DiskSize", "RemoteAccess"},
			Help: "move the setting into the launch template"},
		{Name: "nodes-launch-template", Source: createNodegroup, In: "LaunchTemplate/Id", Check: launchTemplateFits,
			Says: "A node group's launch template has no instance profile or subnet, and no instance type or image that the group also picks"},
		{Name: "nodes-sizes", Source: c.API("eks NodegroupScalingConfig"), In: "ScalingConfig", Ascending: []string{"MinSize", "DesiredSize", "MaxSize"}},
		{Name: "cluster-subnets", Source: c.API("eks CreateCluster"), Types: []string{"AWS::EKS::Cluster"}, When: c.When(c.Unset("OutpostConfig")),
			Key: "ResourcesVpcConfig/SubnetIds", Count: c.AtLeast(2)},
	}
}

func launchTemplateFits(p c.Pass, id eval.Value) {
	template, _ := p.Target(id)
	if !template.Is("AWS::EC2::LaunchTemplate") {
		return
	}
	data, group := template.Get("LaunchTemplateData"), p.Owner.Get()
	refuse := func(path, help string) {
		for setting := range data.All(path) {
			if key := path[strings.LastIndexByte(path, '/')+1:]; setting.Given() == eval.Yes {
				p.Refuse(id.Use(), "uses launch template %s, which sets %s", template.ID, key).Help("%s", help).Note(setting.Use(), "set here")
			}
		}
	}
	refuse("IamInstanceProfile", "remove it there: EKS makes the profile from NodeRole")
	refuse("NetworkInterfaces/*/SubnetId", "remove it there: EKS uses the group's Subnets")
	if group.AnyAt("InstanceTypes/*", eval.Value.Given) == eval.Yes {
		refuse("InstanceType", "remove it there, or remove the group's InstanceTypes")
	}
	if kind := group.Get("AmiType"); kind.Given() == eval.Yes && kind.Is("CUSTOM") == eval.No {
		refuse("ImageId", "remove it there, or remove the group's AmiType")
	}
}
