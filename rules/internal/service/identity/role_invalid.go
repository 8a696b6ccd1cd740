package identity

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	userType    = "AWS::IAM::User"
	groupType   = "AWS::IAM::Group"
	profileType = "AWS::IAM::InstanceProfile"
)

var _ = c.Add(&Family, "role-invalid", report.Error,
	c.Table{Service: "IAM", Noun: "resource", Types: []string{stack.RoleType, userType, groupType, profileType, stack.ManagedPolicyType}, Rows: roleRows},
	c.Table{Service: "CloudFormation", Noun: "policy", Types: []string{stack.PolicyType}, Rows: policyRows},
	ownPrincipal,
)

func roleRows() []*c.Row {
	return []*c.Row{{
		Name: "reserved-path", Source: c.Preflight, In: "Path", Check: checkPath, Says: "No `Path` lies under `/aws-service-role/`",
		Help: "use another path, or an AWS::IAM::ServiceLinkedRole",
	}}
}

func policyRows() []*c.Row {
	return []*c.Row{{
		Name: "unattached", Source: "reported in guardian/elk-stack#38", Check: checkAttached, Says: "An `AWS::IAM::Policy` names a role, a user or a group",
		Help: "add Roles, Users or Groups, or make it an AWS::IAM::ManagedPolicy",
	}}
}

func checkPath(p c.Pass, path eval.Value) {
	if strings.HasPrefix(p.Env.Resolve(path.Symbolic()).Head(), "/aws-service-role/") {
		p.Refuse(path, "has Path %s, which is reserved for service-linked roles", path)
	}
}

// checkAttached leaves a policy with none of the three keys to property-missing.
func checkAttached(p c.Pass, properties eval.Value) {
	listed := false
	for _, key := range []string{"Roles", "Users", "Groups"} {
		names := properties.Get(key)
		if names.Empty() != eval.Yes {
			return
		}
		listed = listed || names.Present()
	}
	if listed {
		p.Refuse(p.Owner, "is attached to no role, user or group")
	}
}
