package links

import (
	"slices"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
)

// setting is a property by which resources of a type say what they belong to.
type setting struct{ resourceType, key string }

var (
	internetAttachment = setting{"AWS::EC2::VPCGatewayAttachment", "InternetGatewayId"}
	vpnAttachment      = setting{"AWS::EC2::VPCGatewayAttachment", "VpnGatewayId"}
	vpcAttachment      = setting{"AWS::EC2::VPCGatewayAttachment", "VpcId"}
	transitAttachment  = setting{"AWS::EC2::TransitGatewayAttachment", "VpcId"}
	transitVPC         = setting{"AWS::EC2::TransitGatewayVpcAttachment", "VpcId"}
	mountTarget        = setting{"AWS::EFS::MountTarget", "FileSystemId"}
	restStage          = setting{"AWS::ApiGateway::Stage", "RestApiId"}
	restDeployment     = setting{"AWS::ApiGateway::Deployment", "RestApiId"}
	httpStage          = setting{"AWS::ApiGatewayV2::Stage", "ApiId"}
	identityProvider   = setting{"AWS::Cognito::UserPoolIdentityProvider", "UserPoolId"}
	resourceServer     = setting{"AWS::Cognito::UserPoolResourceServer", "UserPoolId"}
	graphQLSchema      = setting{"AWS::AppSync::GraphQLSchema", "ApiId"}
	graphQLSource      = setting{"AWS::AppSync::DataSource", "ApiId"}
)

func (j *Judge) indexSettings() {
	j.settings = map[setting]map[string][]*stack.Resource{}
	for _, by := range []setting{
		internetAttachment, vpnAttachment, vpcAttachment, transitAttachment, transitVPC, mountTarget, restStage, restDeployment,
		httpStage, identityProvider, resourceServer, graphQLSchema, graphQLSource,
	} {
		if j.stack.HasAny(by.resourceType) {
			j.settings[by] = j.indexBy(by)
		}
	}
}

func (j *Judge) indexBy(by setting) map[string][]*stack.Resource {
	index := map[string][]*stack.Resource{}
	for r := range j.stack.Each(by.resourceType) {
		key := j.identity(r.Get(by.key))
		if known := index[key]; key != "" && (len(known) == 0 || known[len(known)-1] != r) {
			index[key] = append(known, r)
		}
	}
	return index
}

// identity spells a value so that all references to one resource are alike. It is empty if the value is absent.
func (j *Judge) identity(value eval.Value) string {
	if r, _ := j.stack.Target(value); r != nil && !r.YieldsAnything() {
		return "resource " + r.ID
	}
	if text := value.Symbolic(); value.IsScalar() && !slices.ContainsFunc(text, func(part eval.Part) bool { return part.Kind == eval.Opaque }) {
		return text.String()
	}
	if value.Present() {
		return value.Node().String()
	}
	return ""
}

// belonging returns the resources that have a value as one of some settings, and that pass a test, if there is one.
func (j *Judge) belonging(value eval.Value, test func(*stack.Resource) bool, settings ...setting) (found []*stack.Resource) {
	key := j.identity(value)
	for _, by := range settings {
		for _, r := range j.settings[by][key] {
			if eval.Settle(j.stack.Env, func() bool { return j.identity(r.Get(by.key)) == key && (test == nil || test(r)) }) {
				found = append(found, r)
			}
		}
	}
	return found
}
