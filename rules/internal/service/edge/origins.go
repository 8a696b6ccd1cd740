package edge

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/links"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var connections = c.Table{Service: "CloudFront", Noun: "distribution", Types: []string{distributionType}, Rows: connectionRows}

func connectionRows() []*c.Row {
	return []*c.Row{
		{Name: "origin-host", Source: c.Report("aws-samples/aws-cdk-amplify-with-waf#4"), In: origins + "/DomainName", Check: originIsHost,
			Says: "An origin's `DomainName` is no URL"},
		{Name: "origin-website", Source: c.Preflight, In: origins, Check: websiteIsCustom, Says: "An S3 website endpoint is a custom origin"},
		{Name: "origin-private-website", Source: c.Report("aws/aws-cdk#14019"), Severity: report.Warning, In: origins + "/DomainName", Check: websiteIsPublic,
			Says: "A bucket whose website endpoint is an origin has a policy or an ACL (a warning)"},
		{Name: "origin-header", Source: c.Preflight, In: origins + "/OriginCustomHeaders/*", Key: "HeaderName", Help: "remove the header: CloudFront reserves it",
			Refuses: []string{"Cache-Control", "Connection", "Content-Length", "Cookie", "Host", "Pragma", "Range", "Transfer-Encoding", "Upgrade", "Via", "X-Real-Ip"}},
		{Name: "log-bucket", Source: c.Preflight, In: config + "/Logging/Bucket", Check: logBucketIsHost, Says: "The bucket for logs is given by its domain name"},
		{Name: "log-acl", Source: c.Report("aws-samples/baseline-environment-on-aws#363"), Severity: report.Warning, In: config + "/Logging/Bucket", Check: logBucketHasACLs,
			Says: "The bucket for logs has ACLs turned on (a warning, since an old bucket has them by default)"},
		{Name: "edge-features", Source: c.Report("aws/aws-cdk#9328") + ", " + c.Report("serverless/serverless#7671"),
			Check: eachBehaviour(c.At(runsAtEdge, "LambdaFunctionAssociations/*/LambdaFunctionARN")), Says: "A function at the edge has no environment variables and no VPC"},
		{Name: "edge-body", Source: c.Preflight, Check: eachBehaviour(c.At(bodyOfRequest, "LambdaFunctionAssociations/*")), Says: "`IncludeBody` is only for requests"},
	}
}

func originIsHost(p c.Pass, name eval.Value) {
	text, _ := p.Stated(name)
	owner, attribute := p.Target(name)
	isURL := owner != nil && slices.Contains([]string{"WebsiteURL", "FunctionUrl", "ApiEndpoint"}, attribute)
	if isURL || strings.Contains(c.Written(text), "://") {
		p.Refuse(name, "has the origin %s, which is a URL and no host name", name).Help("write only the host, as in !Select [2, !Split ['/', URL]]")
	}
}

// websiteOf returns the bucket from whose website URL an origin's name is cut, or nil.
func websiteOf(p c.Pass, name eval.Value) *stack.Resource {
	if whole, _ := p.Target(name); whole != nil {
		return nil
	}
	references := p.ReferencesIn(name.Node())
	if len(references) == 1 && references[0].Target.Is(stack.BucketType) && references[0].Attribute == "WebsiteURL" {
		return references[0].Target
	}
	return nil
}

func websiteIsCustom(p c.Pass, origin eval.Value) {
	name := origin.Get("DomainName")
	text, _ := p.Stated(name)
	if s3 := origin.Get("S3OriginConfig"); s3.Present() && (strings.Contains(c.Written(text), ".s3-website") || websiteOf(p, name) != nil) {
		p.Refuse(s3.Use(), "has S3OriginConfig for a website endpoint").Help("write CustomOriginConfig with OriginProtocolPolicy: http-only")
	}
}

func websiteIsPublic(p c.Pass, name eval.Value) {
	bucket := websiteOf(p, name)
	if bucket == nil || p.MayCallMacro() || len(p.OfType("AWS::S3::BucketPolicy")) > 0 {
		return
	}
	for _, path := range []string{
		"AccessControl", "OwnershipControls", "PublicAccessBlockConfiguration", "WebsiteConfiguration/RedirectAllRequestsTo", "WebsiteConfiguration/RoutingRules",
	} {
		if !bucket.Get().Find(path).Absent() {
			return
		}
	}
	p.Say(name.Use(), "reads the website of bucket %s, which nothing makes public, so requests fail with status 403", bucket.ID).
		Help("use the bucket's RegionalDomainName with an origin access control, or give it a public policy")
}

func logBucketIsHost(p c.Pass, bucket eval.Value) {
	text, plain := p.PlainText(bucket)
	if own, attribute := p.Target(bucket); own.Is(stack.BucketType) && (attribute == "" || attribute == "Arn") || plain && !strings.Contains(text, ".") {
		p.Refuse(bucket, "sends its logs to %s, which is not a bucket's domain name", bucket).Help("write the bucket's DomainName, as in NAME.s3.amazonaws.com")
	}
}

func logBucketHasACLs(p c.Pass, host eval.Value) {
	bucket, attribute := p.Target(host)
	if name, _, isHost := host.Symbolic().Cut(".s3."); isHost {
		bucket = p.Find(name, stack.BucketType).Resource
	} else if !strings.HasSuffix(attribute, "DomainName") {
		return
	}
	// An ACL on such a bucket is bucket-access-blocked's to report.
	if !bucket.Is(stack.BucketType) || c.IsOneOf(bucket.Get("AccessControl"), "LogDeliveryWrite") != eval.No {
		return
	}
	allowsACLs := func(v eval.Value) eval.Truth { return v.Is("BucketOwnerEnforced").Not() }
	if bucket.Get().AnyAt("OwnershipControls/Rules/*/ObjectOwnership", allowsACLs) == eval.No {
		p.Say(host, "sends its logs to bucket %s, whose ACLs are off if it was made since April 2023, so CloudFront then refuses it", bucket.ID).
			Help("set ObjectOwnership: BucketOwnerPreferred in the bucket's OwnershipControls").Note(bucket, "the bucket")
	}
}

func runsAtEdge(p c.Pass, arn eval.Value) {
	function := links.Invoked(p.Stack, arn.Symbolic()).Function
	if function == nil {
		return
	}
	for path := range eval.Apart(p.Env, "Environment/Variables/*", "VpcConfig/SubnetIds/*") {
		if key, _, _ := strings.Cut(path, "/"); function.Get().AnyAt(path, eval.Value.Given) == eval.Yes {
			p.Refuse(arn, "runs %s at the edge, where a function can have no %s", function.Source.ID, key).
				Help("remove %s from the function, and from Globals if it comes from there", key).Note(function.Get(key).Use(), "set here")
		}
	}
}

func bodyOfRequest(p c.Pass, association eval.Value) {
	body, event := association.Get("IncludeBody"), association.Get("EventType")
	if body.Bool(false) == eval.Yes && c.IsOneOf(event, "viewer-response", "origin-response") == eval.Yes {
		p.Refuse(body, "has IncludeBody on %s, but only a request's body can be included", event).Help("remove IncludeBody")
	}
}
