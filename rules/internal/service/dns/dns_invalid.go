package dns

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/network"
	"github.com/deploylint/deploylint/internal/model/rollout"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	service  = "Route 53"
	zoneType = "AWS::Route53::HostedZone"

	// Every distribution has one hosted zone id, or another in China.
	cloudFrontZone, cloudFrontZoneInChina = "Z2FDTNDATAQYW2", "Z3RFFRIM2A3IF5"
)

var recordSet = c.API("route53 ResourceRecordSet")

var _ = c.Add(&Family, "dns-invalid", report.Error, dnsTables...)

var dnsTables = []c.Table{
	{
		Service: service, Noun: "record", Types: []string{stack.RecordType, stack.RecordGroupType},
		Nouns:  map[string]string{stack.RecordGroupType: "a record of", zoneType: "zone", restAPIType: "API", httpAPIType: "API"},
		Others: []string{zoneType}, Rows: recordRows,
	}, healthChecks,
}

func recordRows() []*c.Row {
	return []*c.Row{
		{Name: "alias", Source: recordSet, CfnLint: []string{"E3029"}, Across: eachRecord(aliasAlone), Says: "An alias has no `TTL` or values, and is not of type NS or SOA"},
		{Name: "values-missing", Source: c.Preflight, Across: eachRecord(hasValues), Says: "Any other record has both `TTL` and values"},
		{Name: "zone-dot", Source: c.Preflight, CfnLint: []string{"E3041"}, Across: zoneNames, Consequence: "so CloudFormation finds no such zone",
			Says: "`HostedZoneName` ends with a dot"},
		{Name: "outside-zone", Source: c.CfnLint("E3041"), Across: eachRecord(inZone), Says: "A record's name lies in its zone"},
		{Name: "name-length", Source: c.Preflight, Types: []string{stack.RecordType, stack.RecordGroupType, zoneType},
			Check: c.At(nameLength, "Name", "RecordSets/*/Name"), Says: "A name has at most 253 characters, and 63 a label"},
		{Name: "cname-apex", Source: c.Preflight, Across: eachRecord(cnameBelowApex), Says: "No CNAME has the name of its zone"},
		{Name: "cname-alone", Source: c.Preflight, Across: cnamesAlone, Says: "No CNAME shares its name with a record of another type"},
		{Name: "cname-values", Source: c.CfnLint("E3023"), Across: eachRecord(oneCNAMEValue), Says: "A CNAME has one value"},
		{Name: "value", Source: c.CfnLint("E3023"), Across: eachRecord(valuesFitType),
			Says: "The values of A, AAAA, CNAME, TXT, SPF, MX, CAA and SRV records have the form of their type"},
		{Name: "host-as-address", Source: c.API("route53 ResourceRecord"), Across: eachRecord(addressIsNoHost), Says: "The value of an A or AAAA record is not the host name of a resource"},
		{Name: "routing", Source: c.Preflight, Across: eachRecord(onePolicy), Says: "A record has at most one routing policy, which goes with `SetIdentifier`"},
		{Name: "primary", Source: c.Preflight, Across: eachRecord(primaryIsChecked), Says: "A primary failover record that is no alias has a health check"},
		{Name: "balancer-zone", Source: c.API("route53 AliasTarget"), Across: eachRecord(aliasToBalancer), Says: "An alias to a load balancer has the balancer's zone id, not the record's"},
		{Name: "cloudfront-zone", Source: c.API("route53 AliasTarget"), Across: eachRecord(aliasToCloudFront), Says: "An alias to CloudFront has the zone id `" + cloudFrontZone + "`"},
	}
}

const restAPIType, httpAPIType = "AWS::Serverless::Api", "AWS::Serverless::HttpApi"

// eachRecord judges every record that may be created, whether it is a resource or in a group.
func eachRecord(check func(c.Pass, *rollout.Record)) func(c.Pass, []*stack.Resource) {
	return func(p c.Pass, _ []*stack.Resource) {
		records, _ := rollout.Records(p.Stack)
		for r := range eval.Apart(p.Env, records...) {
			if p.Owner = r.Resource; r.Exists() != eval.No {
				check(p, r)
			}
		}
	}
}

func aliasAlone(p c.Pass, r *rollout.Record) {
	if !r.Get("AliasTarget").Present() {
		return
	}
	for _, key := range []string{"TTL", "ResourceRecords"} {
		if v := r.Get(key); v.Given() == eval.Yes {
			p.Refuse(v.Use(), "has both AliasTarget and %s", key).Help("remove %s: an alias takes its target's", key)
		}
	}
	if kind := r.Get("Type"); c.IsOneOf(kind, "NS", "SOA") == eval.Yes {
		p.Refuse(kind, "is an alias of type %s", kind).Help("give it TTL and ResourceRecords instead")
	}
}

func hasValues(p c.Pass, r *rollout.Record) {
	if !r.Get("AliasTarget").Absent() {
		return
	}
	var missing []string
	if r.Get("TTL").Absent() {
		missing = append(missing, "TTL")
	}
	if values := r.Get("ResourceRecords"); values.Absent() || values.Node().IsList() && len(values.Node().Items) == 0 {
		missing = append(missing, "ResourceRecords")
	}
	if list := strings.Join(missing, " and "); list != "" {
		p.Refuse(r.Get("Name").Use(), "is no alias, and lacks %s", list).Help("add %s, or make it an alias with AliasTarget", list)
	}
}

// onePolicy leaves a record with a weight to traffic-record-conflict.
func onePolicy(p c.Pass, r *rollout.Record) {
	identifier := r.Get("SetIdentifier")
	switch keys, exact := r.Policies(); {
	case !r.Get("Weight").Absent():
	case len(keys) > 1:
		p.Refuse(r.Get(keys[1]).Use(), "has both %s and %s, but a record has one routing policy", keys[0], keys[1]).Help("keep one, or nest the policies with alias records")
	case len(keys) == 1 && identifier.Absent():
		p.Refuse(r.Get(keys[0]).Use(), "has %s but no SetIdentifier", keys[0]).Help("add a SetIdentifier that no other record of this name and type has")
	case len(keys) == 0 && exact && identifier.Given() == eval.Yes:
		p.Refuse(identifier.Use(), "has a SetIdentifier but no routing policy").Help("remove SetIdentifier, or add a policy such as Weight, Region or Failover")
	}
}

func primaryIsChecked(p c.Pass, r *rollout.Record) {
	if role := r.Get("Failover"); r.Get("HealthCheckId").Absent() && r.Get("AliasTarget").Absent() && role.Is("PRIMARY") == eval.Yes {
		p.Refuse(role.Use(), "is a primary with no HealthCheckId").Help("add HealthCheckId, or make it an alias with EvaluateTargetHealth")
	}
}

func addressIsNoHost(p c.Pass, r *rollout.Record) {
	hosts := []string{"DNSName", "DomainName", "Endpoint.Address", "PublicDnsName", "PrivateDnsName"}
	for value := range r.Get("ResourceRecords").Each() {
		if text := value.Symbolic(); len(text) == 1 && slices.Contains(hosts, text[0].Attribute) && !p.Of(text[0]).YieldsAnything() && c.IsOneOf(r.Get("Type"), "A", "AAAA") == eval.Yes {
			p.Refuse(value, "has the host name %s where an address belongs", value).Help("make it an alias with AliasTarget, or a CNAME")
		}
	}
}

func aliasToBalancer(p c.Pass, r *rollout.Record) {
	target, zone := r.Get("AliasTarget").Get("DNSName").Symbolic(), r.Get("AliasTarget").Get("HostedZoneId")
	if len(target) == 0 {
		return
	}
	balancer := p.Of(target[len(target)-1])
	own, _ := p.Target(zone)
	if balancer.Is("AWS::ElasticLoadBalancingV2::LoadBalancer") && target[len(target)-1].Attribute == "DNSName" &&
		(own.Is(zoneType) || zone.Equals(r.Resource.Get("HostedZoneId")) == eval.Yes) {
		p.Refuse(zone.Use(), "is an alias to %s with the zone id %s, which is not the load balancer's", balancer.ID, zone).Help("write !GetAtt %s.CanonicalHostedZoneID", balancer.ID)
	}
}

func aliasToCloudFront(p c.Pass, r *rollout.Record) {
	target, zone := r.Get("AliasTarget").Get("DNSName").Symbolic(), r.Get("AliasTarget").Get("HostedZoneId")
	distribution := len(target) == 1 && (p.Of(target[0]).Is("AWS::CloudFront::Distribution") ||
		p.Of(target[0]).Is("AWS::ApiGateway::DomainName") && target[0].Attribute == "DistributionDomainName")
	if !distribution && !strings.HasSuffix(network.Domain(target).Tail(), ".cloudfront.net") {
		return
	}
	text, _ := p.Stated(zone)
	id, written := text.Literal()
	ownZone := len(text) == 1 && (p.Of(text[0]).Is(zoneType) || text[0].Attribute == "RegionalHostedZoneId" || text[0].Attribute == "CanonicalHostedZoneID")
	if ownZone || written && id != "" && id != cloudFrontZone && id != cloudFrontZoneInChina {
		p.Refuse(zone, "is an alias to CloudFront with the zone id %s", zone).Help("write %s, which is the zone of every distribution", cloudFrontZone)
	}
}
