package edge

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/text/spelling"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	distributionType = "AWS::CloudFront::Distribution"
	config           = "DistributionConfig"
	origins          = config + "/Origins/*"
)

var originIDs = []string{"Origins/*/Id", "OriginGroups/Items/*/Id"}

var _ = c.Add(&Family, "cloudfront-invalid", report.Error, cloudfrontTables...)

var cloudfrontTables = []c.Table{
	{Service: "CloudFront", Noun: "distribution", Types: []string{distributionType}, Rows: distributionRows},
	{Service: "CloudFront", Noun: "policy", Types: []string{cachePolicyType}, Others: []string{requestPolicyType}, Rows: policyRows},
	connections, policies,
}

func distributionRows() []*c.Row {
	return []*c.Row{
		{Name: "origin-unknown", Source: c.Preflight, CfnLint: []string{"E3057"}, In: config, When: c.When(c.Set("Origins")), Check: originsExist,
			Says: "A behaviour names an origin or a group, and a group names origins"},
		{Name: "origin-twice", Source: c.Preflight, In: config, Unique: originIDs},
		{Name: "origin-config", Source: c.Preflight, In: origins, AnyOf: []string{"S3OriginConfig", "CustomOriginConfig", "VpcOriginConfig"}},
		{Name: "origin-vpc", Source: c.Preflight, In: origins, When: c.When(c.Set("VpcOriginConfig")), Forbids: []string{"S3OriginConfig", "CustomOriginConfig"}},
		{Name: "origin-path", Source: c.Preflight, In: origins + "/OriginPath", Check: originPath, Says: "`OriginPath` starts with a slash, and does not end with one"},
		{Name: "origin-access", Source: c.Preflight, In: origins, Apart: []string{"OriginAccessControlId", "S3OriginConfig/OriginAccessIdentity"},
			Help: `keep the access control, and set OriginAccessIdentity to ""`},
		{Name: "alias", Source: c.CfnLint("E3013"), In: config + "/Aliases/*", Check: hostName, Says: "An alias is a host name, with `*` only first"},
		{Name: "alias-certificate", Source: c.Preflight, In: config, Check: aliasesHaveCertificate, Says: "Aliases need a certificate from ACM or IAM"},
		{Name: "error-page", Source: c.Preflight, In: config + "/CustomErrorResponses/*", When: c.When(c.Set("ResponsePagePath")), Needs: []string{"ResponseCode"}},
		{Name: "error-page-path", Source: c.Preflight, In: config + "/CustomErrorResponses/*/ResponsePagePath", Check: pagePath, Says: "An error page's path starts with a slash"},

		{Name: "comment", Source: c.API("cloudfront DistributionConfig"), In: config, Key: "Comment", Length: c.AtMost(128)},
		{Name: "path-twice", Source: c.Preflight, In: config, Unique: []string{"CacheBehaviors/*/PathPattern"}},
		{Name: "cache-policy", Source: c.Preflight, Check: eachBehaviour(hasCachePolicy), Says: "A behaviour has a cache policy or `ForwardedValues`"},
		{Name: "request-policy", Source: c.Report("pulumi/docs#18352"), Check: eachBehaviour(requestPolicyHasCachePolicy), Says: "An origin request policy needs a cache policy"},
		{Name: "policy-id", Source: c.API("cloudfront CacheBehavior"), Severity: report.Warning, Check: eachBehaviour(c.At(policyByID, "CachePolicyId", "OriginRequestPolicyId", "ResponseHeadersPolicyId")),
			Says: "A behaviour gives a policy by its id, not its name (a warning)"},
		{Name: "methods", Source: c.Preflight, Check: eachBehaviour(methodSets), Says: "The allowed methods are GET and HEAD, those and OPTIONS, or all seven, and include the cached ones"},
		{Name: "ttl-order", Source: c.Preflight, Check: eachBehaviour(ttlsInOrder), Says: "Without a cache policy, a behaviour has `MinTTL` ≤ `DefaultTTL` ≤ `MaxTTL`"},
		{Name: "cookies", Source: c.API("cloudfront CookiePreference"), CfnLint: []string{"E3722"}, Check: eachBehaviour(forwardedCookies),
			Says: "A `whitelist` of forwarded cookies has its names"},
		{Name: "edge-version", Source: c.Preflight, Check: eachBehaviour(c.At(numberedVersion, "LambdaFunctionAssociations/*/LambdaFunctionARN")), Says: "Lambda@Edge takes a numbered version"},
		{Name: "function-event", Source: c.Preflight, Check: eachBehaviour(c.At(viewerEvent, "FunctionAssociations/*/EventType")), Says: "A CloudFront function takes only viewer events"},
		{Name: "event-twice", Source: c.Preflight, Check: eachBehaviour(eventsOnce), Says: "A behaviour has one function for an event"},
	}
}

func policyRows() []*c.Row {
	return []*c.Row{
		{Name: "policy-ttl-order", Source: c.Preflight, In: "CachePolicyConfig", Ascending: []string{"MinTTL", "DefaultTTL", "MaxTTL"}},
		{Name: "policy-items", Source: c.Preflight, Types: []string{cachePolicyType, requestPolicyType},
			Check: c.At(listsHaveItems, cacheKey, "OriginRequestPolicyConfig"),
			Says:  "In a cache or origin request policy, `whitelist` and `allExcept` have their items"},
	}
}

func originsExist(p c.Pass, distribution eval.Value) {
	refuseUnless := func(id eval.Value, what string, among ...string) {
		if distribution.Has(id, among...) != eval.No {
			return
		}
		var written []string
		for _, origin := range distribution.Node().Get("Origins").Elements() {
			if origin.Get("Id").IsScalar() {
				written = append(written, origin.Get("Id").Text)
			}
		}
		finding := p.Refuse(id, "sends requests to %s, which is the Id of no %s", id, what).Help("write the Id of one of its Origins")
		if guess := spelling.GuessDeclared(id.Node().Value(), written); id.Node().IsScalar() && guess.Near() {
			finding.Respell(guess, id.Node())
		}
	}
	for id := range distribution.All("DefaultCacheBehavior/TargetOriginId", "CacheBehaviors/*/TargetOriginId") {
		refuseUnless(id, "origin or origin group", originIDs...)
	}
	for id := range distribution.All("OriginGroups/Items/*/Members/Items/*/OriginId") {
		refuseUnless(id, "origin", "Origins/*/Id")
	}
}

func originPath(p c.Pass, v eval.Value) {
	switch path, _ := p.Stated(v); {
	case c.LacksPrefix(path, "/"):
		p.Refuse(v, "has the OriginPath %s, which does not start with a slash", v).Help("start it with /")
	case strings.HasSuffix(path.Tail(), "/"):
		// No source confirms that a lone slash is refused.
		p.Doubting(c.Written(path) == "/").Refuse(v, "has the OriginPath %s, which ends with a slash", v).Help("remove the last /")
	}
}

func pagePath(p c.Pass, v eval.Value) {
	if path, _ := p.Stated(v); c.LacksPrefix(path, "/") {
		p.Refuse(v, "has the ResponsePagePath %s, which does not start with a slash", v).Help("start it with /")
	}
}

func hostName(p c.Pass, alias eval.Value) {
	text, stated := p.Stated(alias)
	if !stated {
		return
	}
	const label = `[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?`
	name := strings.ReplaceAll(fault.Text(text), fault.Hole, "a.a") // a hole may be several labels
	if !c.Whole(`((\*[a-z0-9-]*|` + label + `)\.)(` + label + `\.)*` + label).MatchString(strings.ToLower(name)) {
		p.Refuse(alias, "has the alias %s, which is not a host name", alias).Help("write it like www.example.com or *.example.com, with no scheme, path or final dot")
	} else if name != strings.ToLower(name) {
		p.Doubting(true).Refuse(alias, "has the alias %s, which has capitals", alias).Help("write it in lower case")
	}
}

func aliasesHaveCertificate(p c.Pass, distribution eval.Value) {
	aliases, certificate := distribution.Get("Aliases"), distribution.Get("ViewerCertificate")
	if certificate.Get("AcmCertificateArn").Absent() && certificate.Get("IamCertificateId").Absent() && aliases.AnyAt("*", eval.Value.Given) == eval.Yes {
		p.Refuse(aliases.Use(), "has Aliases but only CloudFront's default certificate, which does not cover them").
			Help("give ViewerCertificate an AcmCertificateArn from us-east-1, and an SslSupportMethod")
	}
}

func listsHaveItems(p c.Pass, policy eval.Value) {
	for kind := range eval.Apart(p.Env, "Cookie", "Header", "QueryString") {
		settings := policy.Get(kind + "sConfig")
		if mode := settings.Get(kind + "Behavior"); c.IsOneOf(mode, "whitelist", "allExcept") == eval.Yes && settings.Get(kind+"s").Given() == eval.No {
			p.Refuse(mode, "has %sBehavior %s with no %ss", kind, mode, kind).Help("list them in %ss, or write none", kind)
		}
	}
}
