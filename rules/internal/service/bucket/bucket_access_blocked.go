package bucket

import (
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var _ = c.Add(&Family, "bucket-access-blocked", report.Error, bucketAccessTables...)

var bucketAccessTables = []c.Table{
	buckets(aclRows),
	{Service: "S3", Noun: "bucket policy", Types: []string{"AWS::S3::BucketPolicy"}, Rows: bucketPolicyRows},
}

func aclRows() []*c.Row {
	return []*c.Row{{Name: "acl", Source: c.CfnLint("E3045"), In: "AccessControl", Check: acl,
		Says: "An ACL that grants anything to others needs `OwnershipControls` that allow ACLs, and a public one `BlockPublicAcls: false`"}}
}

func bucketPolicyRows() []*c.Row {
	return []*c.Row{
		{Name: "public-policy", Source: c.Preflight, Check: publicPolicy, Says: "A policy that allows `*` with no condition needs `BlockPublicPolicy: false`"},
	}
}

// byDefault is the consequence where the template leaves a setting to S3, whose defaults changed.
const byDefault = "so S3 refuses it on a bucket made since April 2023"

func acl(p c.Pass, acl eval.Value) {
	if c.IsOneOf(acl, "", "Private", "BucketOwnerFullControl", "BucketOwnerRead") != eval.No {
		return
	}
	const help = "remove AccessControl and grant access in a bucket policy, or set ObjectOwnership: BucketOwnerPreferred in OwnershipControls"
	bucket := p.Owner.Get()
	enforced := func(v eval.Value) eval.Truth { return v.Is("BucketOwnerEnforced") }
	switch {
	case bucket.Get("OwnershipControls").Absent():
		p.Doubting(true).Say(acl, "has the ACL %s, and ACLs are off by default, %s", acl, byDefault).Help(help)
	case bucket.AnyAt("OwnershipControls/Rules/*/ObjectOwnership", enforced) == eval.Yes:
		// Public templates that are in use have both, so an update of an old bucket seems to pass.
		p.Doubting(true).Refuse(acl, "has the ACL %s, while BucketOwnerEnforced turns ACLs off", acl).Help(help)
	case c.IsOneOf(acl, "PublicRead", "PublicReadWrite", "AuthenticatedRead") == eval.Yes:
		unblock(p, acl, p.Owner, "has the public ACL "+acl.String(), "BlockPublicAcls")
	}
}

// unblock reports something public whose block is on.
func unblock(p c.Pass, at eval.Value, bucket *stack.Resource, fault, setting string) {
	const help = "give %s PublicAccessBlockConfiguration with %s: false, or make it private"
	switch block := bucket.Get("PublicAccessBlockConfiguration"); {
	case block.Absent():
		p.Doubting(true).Say(at, "%s, and public access is blocked by default, %s", fault, byDefault).Help(help, bucket.ID, setting)
	case block.Get(setting).Bool(false) == eval.Yes:
		p.Refuse(at, "%s, while %s has %s", fault, bucket.ID, setting).Help(help, bucket.ID, setting).Note(block.Get(setting), "the block")
	}
}

func publicPolicy(p c.Pass, policy eval.Value) {
	bucket, _ := p.Resolve(policy.Get("Bucket"), stack.BucketType)
	if bucket == nil {
		return
	}
	for statement := range policy.Find("PolicyDocument/Statement").AsList().Each() {
		principal := statement.Get("Principal")
		public := principal.Is("*") == eval.Yes || principal.IsMap() && principal.Get("AWS").AsList().Contains("*") == eval.Yes
		if public && statement.Get("Effect").Is("Allow") == eval.Yes && statement.Get("Condition").Absent() {
			unblock(p, principal, bucket, "is open to everyone", "BlockPublicPolicy")
		}
	}
}
