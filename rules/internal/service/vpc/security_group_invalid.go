package vpc

import (
	"strings"
	"unicode/utf8"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var (
	createGroup = c.API("ec2 CreateSecurityGroup")
	permission  = c.API("ec2 IpPermission")
)

var _ = c.Add(&Family, "security-group-invalid", report.Error, securityGroupTables...)

var securityGroupTables = []c.Table{
	{
		Service: "EC2", Noun: "rule", Nouns: nouns, Types: []string{stack.SecurityGroupType, ingressType, egressType}, Rows: ruleRows,
	},
}

func ruleRows() []*c.Row {
	return []*c.Row{
		{Name: "ports-missing", Source: permission, CfnLint: []string{"E3687"}, Check: eachRule(hasPorts), Says: "A tcp, udp or icmp rule has both ports"},
		{Name: "ports", Source: c.Preflight, CfnLint: []string{"E3688"}, Check: eachRule(portRange), Says: "The ports of tcp and udp are 0 to 65,535, and in order"},
		{Name: "icmp", Source: permission, CfnLint: []string{"E3688"}, Check: eachRule(icmpNumbers), Says: "ICMP's type and code are -1 to 255, and type -1 needs code -1"},
		{Name: "protocol", Source: permission, Check: eachRule(knownProtocol), Says: "A protocol is tcp, udp, icmp, icmpv6 or a number, not that of an application"},
		{Name: "group-by-name", Source: c.API("ec2 AuthorizeSecurityGroupIngress"), Check: eachRule(c.At(inDefaultVPC, "GroupName", "SourceSecurityGroupName")),
			Says: "A rule names a group by its id, unless that is in the default VPC"},
		{Name: "group-missing", Source: c.API("ec2 AuthorizeSecurityGroupIngress"), Types: []string{ingressType}, AnyOf: []string{"GroupId", "GroupName"}},
		{Name: "text", Source: createGroup, CfnLint: []string{"E1153", "E3031"},
			Check: c.At(plainWords, "GroupName", "GroupDescription", "Description", "SecurityGroupIngress/*/Description", "SecurityGroupEgress/*/Description"),
			Says:  "A name or description has at most 255 letters, digits, spaces and `" + punctuation + "`"},
		{Name: "name", Source: c.Preflight, CfnLint: []string{"E1153"}, Types: []string{stack.SecurityGroupType}, In: "GroupName", Check: freeName,
			Says: "A group's name is not `default`, and does not start `sg-`"},
	}
}

const punctuation = "._-:/()#,@[]+=&;{}!$*"

// eachRule judges a rule that is a resource, or those that a group lists.
func eachRule(check func(c.Pass, eval.Value)) func(c.Pass, eval.Value) {
	return c.At(check, "", "SecurityGroupIngress/*", "SecurityGroupEgress/*")
}

func speaks(rule eval.Value, protocols ...string) bool {
	return c.IsOneOf(rule.Get("IpProtocol"), protocols...) == eval.Yes
}

func knownProtocol(p c.Pass, rule eval.Value) {
	if protocol := rule.Get("IpProtocol"); speaks(rule, "http", "https", "ssh", "rdp", "tls") {
		p.Refuse(protocol, "has the IpProtocol %s, which is no protocol of IP", protocol).Help("write tcp: the ports tell the application")
	}
}

func inDefaultVPC(p c.Pass, name eval.Value) {
	if text := name.Symbolic(); len(text) == 1 && text[0].Kind == eval.Ref {
		if group := p.Of(text[0]); group.Is(stack.SecurityGroupType) && group.Get("VpcId").Present() {
			p.Refuse(name, "has %s where a group's name belongs, but that is an id, since %s has a VpcId", name, group.ID).Help("write GroupId or SourceSecurityGroupId as the key")
		}
	}
}

func hasPorts(p c.Pass, rule eval.Value) {
	for _, key := range []string{"FromPort", "ToPort"} {
		if rule.Get(key).Absent() && speaks(rule, "tcp", "6", "udp", "17", "icmp", "1") {
			help := "add FromPort and ToPort: 0 and 65535 are all ports"
			if speaks(rule, "icmp", "1") {
				help = "add FromPort for the ICMP type and ToPort for the code: -1 is all"
			}
			p.Refuse(rule.Get("IpProtocol").Use(), "has protocol %s without %s", rule.Get("IpProtocol"), key).Help("%s", help)
			return
		}
	}
}

func portRange(p c.Pass, rule eval.Value) {
	if !speaks(rule, "tcp", "6", "udp", "17") {
		return
	}
	for _, key := range []string{"FromPort", "ToPort"} {
		if port, known := rule.Get(key).Int(); known && (port < 0 || port > 65535) {
			p.Refuse(rule.Get(key), "has %s %d for protocol %s, whose ports are 0 to 65535", key, port, rule.Get("IpProtocol")).
				Help("write a port in that range: FromPort 0 and ToPort 65535 are all ports")
			return
		}
	}
	from, known := rule.Get("FromPort").Int()
	if to, ok := rule.Get("ToPort").Int(); known && ok && from > to {
		p.Refuse(rule.Get("FromPort"), "has FromPort %d, above its ToPort of %d", from, to).Help("write the lower port first: the two are the ends of a range")
	}
}

func icmpNumbers(p c.Pass, rule eval.Value) {
	if !speaks(rule, "icmp", "1", "icmpv6", "58") {
		return
	}
	kind, _ := rule.Get("FromPort").Int()
	switch code, known := rule.Get("ToPort").Int(); {
	case kind > 255:
		p.Refuse(rule.Get("FromPort"), "has FromPort %d, but for ICMP that is a type from -1 to 255", kind).Help("write the type, or -1 for all")
	case code > 255:
		p.Refuse(rule.Get("ToPort"), "has ToPort %d, but for ICMP that is a code from -1 to 255", code).Help("write the code, or -1 for all")
	case kind == -1 && known && code != -1:
		p.Refuse(rule.Get("ToPort"), "has the ICMP code %d for all types (FromPort -1)", code).Help("write ToPort -1, or give one type")
	}
}

func plainWords(p c.Pass, v eval.Value) {
	const longest = 255
	if !v.IsScalar() {
		return
	}
	written := c.Written(c.Picked(p.Env, v))
	odd := strings.IndexFunc(written, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && !strings.ContainsRune(" "+punctuation, r)
	})
	switch key := v.Use().Key().Value(); {
	case odd >= 0:
		if key == "" || tree.IsDirective(key) {
			key = "name or description"
		}
		character, _ := utf8.DecodeRuneInString(written[odd:])
		help := "use only letters, digits, spaces and " + punctuation
		if character == '\n' {
			help = "write it on one line: in YAML, >- leaves out the last line break"
		}
		p.Refuse(v, "has %q in a %s", string(character), key).Help("%s", help)
	case len(written) > longest:
		p.Refuse(v, "has a name or description of %d characters, where the most is %d", len(written), longest).Help("shorten it")
	}
}

func freeName(p c.Pass, name eval.Value) {
	if c.IsOneOf(name, "default") == eval.Yes || strings.HasPrefix(p.Env.Resolve(name.Symbolic()).Head(), "sg-") {
		p.Refuse(name, "has the name %s, but default and names that start sg- are reserved", name).Help("choose another name, or leave it out")
	}
}
