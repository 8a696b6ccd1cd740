package secrets

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/model/iam"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/wording"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const replicaType = "AWS::KMS::ReplicaKey"

var _ = c.Add(&Family, "kms-key-invalid", report.Error, kmsKeyTables...)

var kmsKeyTables = []c.Table{
	{Service: "KMS", Noun: "key", Types: []string{stack.KeyType}, Others: []string{replicaType}, Rows: keyRows},
	{Service: "KMS", Noun: "alias", Types: []string{stack.KeyAliasType}, Rows: aliasRows},
}

func keyRows() []*c.Row {
	return []*c.Row{
		{Name: "rotation-spec", Source: c.Preflight, When: c.When(c.IsNot("KeySpec", "SYMMETRIC_DEFAULT").ByDefault()),
			Key: "EnableKeyRotation", Refuses: []string{"true"}, Help: "remove EnableKeyRotation: only a symmetric encryption key rotates"},
		{Name: "rotation-origin", Source: c.Preflight, When: c.When(c.Is("Origin", "EXTERNAL")),
			Key: "EnableKeyRotation", Refuses: []string{"true"}, Help: "remove EnableKeyRotation: imported material rotates only on demand"},
		{Name: "usage", Source: c.Preflight, Check: usageFitsSpec, Says: "`KeyUsage` fits `KeySpec`, and is stated unless the key is symmetric"},
		{Name: "lockout", Source: c.Preflight, Types: []string{stack.KeyType, replicaType}, In: "KeyPolicy", Check: staysManageable,
			Says: "The policy lets the deployer call `kms:PutKeyPolicy`, unless `BypassPolicyLockoutSafetyCheck` is true"},
		{Name: "primary", Source: c.Preflight, Types: []string{replicaType}, In: "PrimaryKeyArn", Check: primaryIsElsewhere,
			Says: "A replica's primary key is not in the same stack"},
	}
}

func aliasRows() []*c.Row {
	return []*c.Row{
		{Name: "alias-name", Source: c.Preflight, CfnLint: []string{"E1164"}, In: "AliasName", Check: aliasName,
			Says: "An alias starts with `alias/`, but not with `alias/aws/`, and has no colon"},
		{Name: "alias-target", Source: c.Preflight, In: "TargetKeyId", Check: targetIsKey, Says: "An alias points at a key, not at an alias"},
	}
}

// usages maps the start of a KeySpec to what such a key can be for.
var usages = []struct {
	spec   string
	usages []string
}{
	{"SYMMETRIC_", []string{"ENCRYPT_DECRYPT"}},
	{"HMAC_", []string{"GENERATE_VERIFY_MAC"}},
	{"RSA_", []string{"ENCRYPT_DECRYPT", "SIGN_VERIFY"}},
	{"ECC_NIST_P", []string{"SIGN_VERIFY", "KEY_AGREEMENT"}},
	{"ECC_NIST_EDWARDS", []string{"SIGN_VERIFY"}},
	{"ECC_SECG_", []string{"SIGN_VERIFY"}},
	{"ML_DSA_", []string{"SIGN_VERIFY"}},
}

func usageFitsSpec(p c.Pass, key eval.Value) {
	spec, _ := key.Get("KeySpec").TextOr("SYMMETRIC_DEFAULT")
	usage := key.Get("KeyUsage")
	for _, kind := range usages {
		switch {
		case !strings.HasPrefix(spec, kind.spec):
		case usage.Absent() && spec != "SYMMETRIC_DEFAULT":
			p.Refuse(key.Get("KeySpec"), "has KeySpec %s and no KeyUsage", spec).Help("add KeyUsage: %s", wording.Or(kind.usages))
		case usage.Present() && c.IsOneOf(usage, kind.usages...) == eval.No:
			p.Refuse(usage, "has KeyUsage %s, which a key of KeySpec %s cannot have", usage, spec).
				Help("write %s, or change KeySpec", wording.Or(kind.usages))
		}
	}
}

func staysManageable(p c.Pass, policy eval.Value) {
	statements := policy.Find("Statement")
	if !statements.IsMap() && statements.Empty() != eval.No || p.Owner.Get("BypassPolicyLockoutSafetyCheck").Bool(false) != eval.No {
		return
	}
	manages := func(who func(principal eval.Value) eval.Truth) eval.Truth {
		return statements.AsList().Any(func(statement eval.Value) eval.Truth { return letsManage(statement, who) })
	}
	mayDeploy := func(principal eval.Value) eval.Truth {
		own := p.Identify(principal.Symbolic()).Resource
		return eval.Is(!own.Is(stack.RoleType, "AWS::IAM::User"))
	}
	if manages(mayDeploy) != eval.No {
		return
	}
	who := "nobody"
	if manages(eval.Value.Given) == eval.Yes {
		who = "only identities that this stack creates, and not whoever deploys it,"
	}
	p.Refuse(policy, "has a policy that lets %s call kms:PutKeyPolicy", who).
		Help("allow kms:* to arn:${AWS::Partition}:iam::${AWS::AccountId}:root, or kms:PutKeyPolicy to the role that deploys")
}

// letsManage answers whether a statement lets some principal change the policy. One that is malformed may.
func letsManage(statement eval.Value, who func(principal eval.Value) eval.Truth) eval.Truth {
	principal := statement.Get("Principal")
	switch {
	case statement.Get("Effect").Is("Deny") == eval.Yes:
		return eval.No
	case statement.Get("Action").Absent() && statement.Get("NotAction").Absent():
		return eval.Maybe
	case iam.CoversAction(statement, "kms:PutKeyPolicy") == eval.No:
		return eval.No
	case !principal.IsMap():
		return eval.Maybe
	case principal.Get("AWS").Absent():
		return eval.No
	}
	return principal.Get("AWS").AsList().Any(who)
}

func primaryIsElsewhere(p c.Pass, arn eval.Value) {
	if primary := p.Identify(arn.Symbolic()).Resource; primary.Is(stack.KeyType, replicaType) {
		p.Refuse(arn, "is a replica of %s, which this stack creates in the same region", primary.ID).
			Help("move the replica to a stack in another region, and pass it the primary's ARN")
	}
}

func aliasName(p c.Pass, name eval.Value) {
	switch text := fault.Text(p.Env.Resolve(name.Symbolic())); {
	case strings.HasPrefix(text, "alias/aws/"):
		p.Refuse(name, "is named %s, under alias/aws/, which is kept for AWS's own keys", name).Help("choose a name outside alias/aws/")
	case strings.Contains(text, "${"):
	case strings.Contains(text, ":"):
		p.Refuse(name, "has a colon in its name %s", name).Help("use only letters, digits and /_-").RootCause()
	case c.LacksPrefix(name.Symbolic(), "alias/"):
		p.Refuse(name, "is named %s, which does not start with alias/", name).Help("put alias/ before the name").RootCause()
	}
}

func targetIsKey(p c.Pass, target eval.Value) {
	text := fault.Text(p.Env.Resolve(target.Symbolic()))
	other := p.Identify(target.Symbolic()).Resource
	if strings.HasPrefix(text, "alias/") || strings.Contains(text, ":alias/") || other.Is(stack.KeyAliasType) {
		p.Refuse(target, "points at %s, which is another alias", target).Help("give the id or the ARN of the key")
	}
}
