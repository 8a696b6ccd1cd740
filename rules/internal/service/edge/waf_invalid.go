package edge

import (
	"net/netip"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/wording"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	aclType   = "AWS::WAFv2::WebACL"
	logPrefix = "aws-waf-logs-"
)

var _ = c.Add(&Family, "waf-invalid", report.Error, wafTables...)

var wafTables = []c.Table{
	{
		Service: "WAF", Noun: "web ACL", Nouns: map[string]string{"AWS::WAFv2::RuleGroup": "rule group"}, Types: []string{aclType, "AWS::WAFv2::RuleGroup"},
		Rows: webACLRows,
	},
	{Service: "WAF", Noun: "IP set", Types: []string{"AWS::WAFv2::IPSet"}, Rows: ipSetRows},
	{Service: "WAF", Noun: "logging configuration", Types: []string{"AWS::WAFv2::LoggingConfiguration"}, Rows: loggingConfigurationRows},
	{Service: "CloudFront", Noun: "distribution", Types: []string{distributionType}, Rows: protectedDistributionRows},
	{Service: "WAF", Noun: "association", Types: []string{"AWS::WAFv2::WebACLAssociation"}, Rows: associationRows},
}

func webACLRows() []*c.Row {
	return []*c.Row{
		{Name: "name-twice", Source: c.Preflight, Unique: []string{"Rules/*/Name"}},
		{Name: "priority-twice", Source: c.Preflight, Unique: []string{"Rules/*/Priority"}},
		{Name: "action", Source: c.Preflight, In: "Rules/*", Check: actionFits, Says: "A rule that refers to a group takes `OverrideAction`, and any other `Action`"},
		{Name: "one-action", Source: c.Preflight, Check: c.At(oneAction, "DefaultAction", "Rules/*/Action", "Rules/*/OverrideAction"), Says: "An action has one key"},
		{Name: "statement", Source: c.Preflight, In: "Rules/*/Statement", Check: func(p c.Pass, v eval.Value) { statement(p, v, false) },
			Says: "A statement has one key, `And` and `Or` have two statements or more, and no group or rate is nested"},
	}
}

func ipSetRows() []*c.Row {
	return []*c.Row{
		{Name: "address", Source: c.Preflight, In: "Addresses/*", Check: addressIsBlock, Says: "An address is a CIDR block of the set's version, other than /0"},
	}
}

func loggingConfigurationRows() []*c.Row {
	return []*c.Row{
		{Name: "log-name", Source: c.Preflight, In: "LogDestinationConfigs/*", Check: logName, Says: "The name of a log destination starts `" + logPrefix + "`"},
	}
}

func protectedDistributionRows() []*c.Row {
	return []*c.Row{
		{Name: "distribution-acl", Source: c.Preflight, In: config + "/WebACLId", Check: globalACL, Says: "A distribution takes the ARN of a web ACL whose scope is `CLOUDFRONT`"},
	}
}

func associationRows() []*c.Row {
	return []*c.Row{
		{Name: "association", Source: c.API("wafv2 AssociateWebACL"), Check: regionalAssociation, Says: "An association must not name a distribution. It needs a regional web ACL, unless it names an Amplify app"},
	}
}

func actionFits(p c.Pass, rule eval.Value) {
	managed, own := rule.Find("Statement/ManagedRuleGroupStatement"), rule.Find("Statement/RuleGroupReferenceStatement")
	right, wrong, kind, example := "Action", "OverrideAction", "refers to no rule group", "{Block: {}}"
	if managed.Present() || own.Present() {
		right, wrong, kind, example = wrong, right, "refers to a rule group", "{None: {}}"
	} else if !managed.Absent() || !own.Absent() || rule.Get("Statement").Absent() {
		return
	}
	if name := rule.Get("Name"); rule.Get(wrong).Present() {
		p.Refuse(rule.Get(wrong).Use(), "has %s in rule %s, which %s and takes only %s", wrong, name, kind, right).Help("write %s: %s instead", right, example)
	} else if rule.Get(right).Absent() {
		p.Refuse(rule.Get(right), "lacks %s in rule %s, which %s", right, name, kind).Help("add %s: %s", right, example)
	}
}

// notOne returns how many keys a map has, if that is surely not one.
func notOne(v eval.Value) (int, bool) {
	count, exact := v.Count()
	return count, v.IsMap() && (count > 1 || exact && count == 0)
}

func oneAction(p c.Pass, action eval.Value) {
	if count, wrong := notOne(action); wrong {
		p.Refuse(action, "has an action with %d keys, where it takes one", count).Help("name one action, with {} as its value")
	}
}

func statement(p c.Pass, v eval.Value, nested bool) {
	if count, wrong := notOne(v); wrong {
		p.Refuse(v, "has a statement with %d keys, where it takes one", count).Help("keep one test, or combine several with AndStatement or OrStatement")
		return
	}
	for list := range v.All("AndStatement/Statements", "OrStatement/Statements") {
		if count, exact := list.Count(); exact && count < 2 {
			p.Refuse(list, "has an And or Or of %s, where it takes 2 or more", wording.Count(count, "statement")).Help("add a statement, or write the one in its place")
		}
	}
	if nested {
		for inner := range v.All("ManagedRuleGroupStatement", "RuleGroupReferenceStatement", "RateBasedStatement") {
			p.Refuse(inner.Use(), "has a rule group or a rate inside another statement").Help("make it the rule's own statement, and narrow it with ScopeDownStatement")
		}
	}
	for inner := range v.All("AndStatement/Statements/*", "OrStatement/Statements/*", "NotStatement/Statement",
		"RateBasedStatement/ScopeDownStatement", "ManagedRuleGroupStatement/ScopeDownStatement") {
		statement(p, inner, true)
	}
}

func addressIsBlock(p c.Pass, v eval.Value) {
	stated, _ := p.Stated(v)
	text, written := stated.Literal()
	if !written || text == "" {
		return
	}
	version := p.Owner.Get("IPAddressVersion")
	block, err := netip.ParsePrefix(text)
	switch address, notAddress := netip.ParseAddr(text); {
	case notAddress == nil:
		p.Refuse(v, "has the address %s without a prefix length", text).Help("write %s/%d", text, address.BitLen())
	case err != nil:
		p.Refuse(v, "has %s, which is not a CIDR block", v).Help("write it like 192.0.2.0/24")
	case block.Bits() == 0:
		p.Refuse(v, "has %s, but the shortest prefix is /1", text).Help("list its two halves, or use the ACL's default action")
	case block.Addr().Is4() && version.Is("IPV6") == eval.Yes, block.Addr().Is6() && version.Is("IPV4") == eval.Yes:
		p.Refuse(v, "has %s while its IPAddressVersion is %s", text, version).Help("keep a set for each version")
	case block != block.Masked():
		p.Refuse(v, "has %s, which is not the start of its block", text).Help("write %s, or %s/%d for the one address", block.Masked(), block.Addr(), block.Addr().BitLen())
	}
}

func logName(p c.Pass, destination eval.Value) {
	text, _ := p.Stated(destination)
	id := p.Identify(text)
	name := id.Name
	if len(name) == 1 && name[0].Kind == eval.Ref {
		id.Resource = p.Of(name[0])
	}
	if id.Resource != nil {
		key := map[string]string{
			"AWS::Logs::LogGroup": "LogGroupName", stack.BucketType: "BucketName", "AWS::KinesisFirehose::DeliveryStream": "DeliveryStreamName",
		}[id.Resource.Type]
		if key != "" && id.Resource.Get(key).Absent() {
			// A generated name starts with the stack's, which could have the prefix.
			p.Doubting(true).Refuse(destination, "logs to %s, which has no name that starts %s", id.Resource.ID, logPrefix).Help("give it such a %s", key)
			return
		}
		name, _ = p.Stated(id.Resource.Get(key))
	}
	if c.LacksPrefix(name, logPrefix) {
		p.Refuse(destination, "logs to %s, whose name does not start %s", name, logPrefix).Help("start the destination's name with %s", logPrefix)
	}
}

// scopeOf returns the scope of the web ACL that a value refers to, or "".
func scopeOf(p c.Pass, acl eval.Value) string {
	text, _ := p.Stated(acl)
	switch written := c.Written(text); {
	case len(text) == 1 && p.Of(text[0]).Is(aclType):
		scope, _ := p.Of(text[0]).Get("Scope").Text()
		return scope
	case strings.Contains(written, ":regional/webacl/"):
		return "REGIONAL"
	case strings.Contains(written, ":global/webacl/"):
		return "CLOUDFRONT"
	}
	return ""
}

func globalACL(p c.Pass, acl eval.Value) {
	if scopeOf(p, acl) == "REGIONAL" {
		p.Refuse(acl, "has the web ACL %s, whose scope is REGIONAL", acl).Help("use a web ACL with Scope CLOUDFRONT, created in us-east-1")
	} else if text := acl.Symbolic(); len(text) == 1 && p.Of(text[0]).Is(aclType) && (text[0].Kind == eval.Ref || text[0].Attribute == "Id") {
		p.Refuse(acl, "has the WebACLId %s, which for WAFv2 must be the ARN", acl).Help("write !GetAtt %s.Arn", text[0].Text)
	}
}

func regionalAssociation(p c.Pass, association eval.Value) {
	acl, resource := association.Get("WebACLArn"), association.Get("ResourceArn")
	switch service := p.ServiceOf(resource); {
	case service == "cloudfront":
		p.Refuse(resource, "is for a CloudFront distribution, which takes no association").Help("set the distribution's WebACLId to the ACL's ARN instead")
	case service != "amplify" && scopeOf(p, acl) == "CLOUDFRONT":
		p.Doubting(service == "").Refuse(acl, "has the web ACL %s, whose scope is CLOUDFRONT", acl).Help("use a REGIONAL web ACL, or for a distribution set its WebACLId instead")
	}
}
