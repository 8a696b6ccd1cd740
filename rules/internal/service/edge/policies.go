package edge

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	cachePolicyType   = "AWS::CloudFront::CachePolicy"
	requestPolicyType = "AWS::CloudFront::OriginRequestPolicy"
	headersPolicyType = "AWS::CloudFront::ResponseHeadersPolicy"
	cacheKey          = "CachePolicyConfig/ParametersInCacheKeyAndForwardedToOrigin"
	requestHeaders    = "OriginRequestPolicyConfig/HeadersConfig"
)

var policies = c.Table{
	Service: "CloudFront", Noun: "policy", Types: []string{cachePolicyType},
	Others: []string{requestPolicyType, headersPolicyType}, Rows: policySettingsRows,
}

func policySettingsRows() []*c.Row {
	return []*c.Row{
		{Name: "policy-name", Source: c.Preflight, Types: []string{cachePolicyType, requestPolicyType, headersPolicyType},
			Check: c.At(policyName, "CachePolicyConfig/Name", "OriginRequestPolicyConfig/Name", "ResponseHeadersPolicyConfig/Name"),
			Says:  "A policy's name is made of letters, digits, `-` and `_`"},
		{Name: "policy-uncached", Source: c.Report("aws/aws-cdk#16977"), In: cacheKey, When: c.When(c.Is("/CachePolicyConfig/MaxTTL", "0")),
			Key: "HeadersConfig/HeaderBehavior", Words: []string{"none"}, Help: "write none and forward the headers by an origin request policy, or raise MaxTTL to 1"},
		{Name: "policy-encoding", Source: c.Report("aws-cloudformation/cloudformation-coverage-roadmap#571"), In: cacheKey, When: c.When(c.Is("EnableAcceptEncodingGzip", "true")),
			Key: "HeadersConfig/Headers/*", Refuses: []string{"Accept-Encoding"}, Help: "remove the header: CloudFront adds it by itself"},
		{Name: "policy-headers-unwanted", Source: c.Preflight, In: cacheKey + "/HeadersConfig", When: c.When(c.Is("HeaderBehavior", "none")), Forbids: []string{"Headers/*"}},
		{Name: "policy-authorization", Source: c.Report("aws/aws-cdk#13408"), Types: []string{requestPolicyType}, In: requestHeaders, When: c.When(c.Is("HeaderBehavior", "whitelist")),
			Key: "Headers/*", Refuses: []string{"Authorization", "Accept-Encoding"}, Help: "put the header into a cache policy, or forward all viewer headers"},
		{Name: "policy-own-headers", Source: c.Preflight, Types: []string{requestPolicyType}, In: requestHeaders, When: c.When(c.Is("HeaderBehavior", "allViewerAndWhitelistCloudFront")),
			Key: "Headers/*", Pattern: `(?i)cloudfront-.*`, Form: "a header that starts with CloudFront-"},
		{Name: "policy-credentials", Source: c.Report("aws/aws-cdk#35308"), Types: []string{headersPolicyType}, In: "ResponseHeadersPolicyConfig/CorsConfig",
			When: c.When(c.Is("AccessControlAllowCredentials", "true")), Key: "AccessControlAllowHeaders/Items/*", Pattern: `[^*]*`, Form: "a name without *"},
	}
}

func policyName(p c.Pass, name eval.Value) {
	if text, stated := p.Stated(name); stated && !c.Whole(`[\w-]*`).MatchString(c.Written(text)) && !strings.Contains(c.Written(text), "{{") {
		p.Refuse(name, "has the name %s, which holds more than letters, digits, - and _", name).Help("replace the other characters with -")
	}
}
