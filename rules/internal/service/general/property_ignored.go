package general

import (
	"strings"
	"sync"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var _ = withReadOnly(c.Add(&Family, "property-ignored", report.Info, ignoredTables...))

var ignoredTables = []c.Table{
	{Service: "EC2", Noun: "security group", Types: []string{stack.SecurityGroupType}, Rows: securityGroupRows},
	{Service: "EC2", Noun: "rule", Types: []string{"AWS::EC2::SecurityGroupIngress", "AWS::EC2::SecurityGroupEgress"},
		Rows: ec2RuleRows},
	{Service: "EC2", Noun: "resource", Types: []string{"AWS::EC2::Instance", stack.LaunchConfigurationType},
		Rows: func() []*c.Row { return deviceRows("device", "BlockDeviceMappings/*") }},
	{Service: "EC2", Noun: "launch template", Types: []string{stack.LaunchTemplateType},
		Rows: func() []*c.Row { return deviceRows("template", "LaunchTemplateData/BlockDeviceMappings/*") }},
	{Service: "RDS", Noun: "cluster", Types: []string{"AWS::RDS::DBCluster"}, Rows: clusterRows},
	{Service: "RDS", Noun: "database", Types: []string{"AWS::RDS::DBInstance"}, Rows: databaseRows},
	{Service: "CloudFront", Noun: "distribution", Types: []string{"AWS::CloudFront::Distribution"}, Rows: cloudFrontDistributionRows},
	{Service: "Lambda", Noun: "function", Types: []string{stack.FunctionType}, Rows: lambdaFunctionRows},
}

func securityGroupRows() []*c.Row {
	return []*c.Row{
		portsRow("ingress-ports", "SecurityGroupIngress/*"), portsRow("egress-ports", "SecurityGroupEgress/*"),
	}
}

func ec2RuleRows() []*c.Row {
	return []*c.Row{portsRow("rule-ports", "")}
}

func clusterRows() []*c.Row {
	return []*c.Row{
		ignored("W3688", &c.Row{Name: "restored", When: c.When(surelySet("SnapshotIdentifier")), Forbids: []string{"MasterUsername"},
			Consequence: "so the snapshot's applies in its place"}),
		ignored("W3689", &c.Row{Name: "cloned", When: c.When(surelySet("SourceDBClusterIdentifier")),
			Forbids: []string{"MasterUsername", "MasterUserPassword", "StorageEncrypted"}, Consequence: "so the source's applies in its place"}),
	}
}

func databaseRows() []*c.Row {
	return []*c.Row{
		ignored("W3699", &c.Row{Name: "replica-mode", When: c.When(c.Holds("its engine is neither Oracle nor Db2", lacksReplicaModes)),
			Forbids: []string{"ReplicaMode"}}),
	}
}

func cloudFrontDistributionRows() []*c.Row {
	return []*c.Row{
		forwardedRow("default-forwarded-values", "DistributionConfig/DefaultCacheBehavior"),
		forwardedRow("forwarded-values", "DistributionConfig/CacheBehaviors/*"),
	}
}

func lambdaFunctionRows() []*c.Row {
	return []*c.Row{
		ignored("W2530", &c.Row{Name: "snap-start", In: "SnapStart/ApplyOn", Check: snapStartWithoutVersion,
			Says: "`SnapStart` applies only to published versions", Help: "set AutoPublishAlias, or add an AWS::Lambda::Version, and call that"}),
	}
}

// ignored completes a row that a check of cfn-lint is the source of.
func ignored(id string, row *c.Row) *c.Row {
	row.Source = c.CfnLint(id)
	if row.Consequence == "" {
		row.Consequence = "so it has no effect"
	}
	return row
}

// surelySet is c.Set, but not for a parameter that is empty unless a caller wants the feature.
func surelySet(key string) c.Condition {
	return c.Holds(key+" is set", func(p c.Pass, v eval.Value) eval.Truth {
		if name, whole := v.Get(key).Parameter(); whole {
			if usual, known := p.Env.Usual(name); known && usual == "" {
				return eval.Maybe
			}
		}
		return v.Get(key).Given()
	})
}

func portsRow(name, in string) *c.Row {
	return ignored("W3687", &c.Row{Name: name, In: in, Check: idlePorts, Says: "Only TCP, UDP, ICMP and ICMPv6 rules have ports",
		Help: "use tcp or udp to open only those ports, or remove FromPort and ToPort"})
}

func idlePorts(p c.Pass, rule eval.Value) {
	protocol := rule.Get("IpProtocol")
	if !protocol.Present() || c.IsOneOf(protocol, "tcp", "udp", "icmp", "icmpv6", "6", "17", "1", "58") != eval.No {
		return
	}
	from, hasFrom := rule.Get("FromPort").Int()
	to, hasTo := rule.Get("ToPort").Int()
	if everyPort := from <= 0 && (to <= 0 || to == 65535); hasFrom && hasTo && !everyPort {
		p.Say(rule.Get("FromPort").Use(), "has ports %d to %d with protocol %s, which has none, so all of its traffic is allowed", from, to, protocol)
	}
}

func deviceRows(name, in string) []*c.Row {
	return []*c.Row{
		ignored("W3671", &c.Row{Name: name + "-iops", In: in + "/Ebs", When: c.When(c.Is("VolumeType", "gp2", "st1", "sc1", "standard")),
			Forbids: []string{"Iops"}}),
		ignored("W3698", &c.Row{Name: name + "-virtual-name", In: in, When: c.When(c.Set("Ebs")), Forbids: []string{"VirtualName"}}),
	}
}

func forwardedRow(name, in string) *c.Row {
	return ignored("W3704", &c.Row{Name: name, In: in, When: c.When(surelySet("CachePolicyId")), Forbids: []string{"ForwardedValues"}})
}

func lacksReplicaModes(_ c.Pass, database eval.Value) eval.Truth {
	engine, known := database.Get("Engine").Text()
	engine = strings.ToLower(engine)
	return eval.Is(known && !strings.Contains(engine, "oracle") && !strings.Contains(engine, "db2"))
}

func snapStartWithoutVersion(p c.Pass, applyOn eval.Value) {
	if !p.Open && len(p.Users(p.Owner, stack.VersionType, "FunctionName")) == 0 && applyOn.Is("PublishedVersions") == eval.Yes {
		p.Refuse(applyOn.Use(), "has SnapStart, and the template publishes no version of it")
	}
}

// withReadOnly lets a rule also find the properties that only AWS sets, which no row can list.
func withReadOnly(rule *check.Rule) *check.Rule {
	rows, constraints := rule.Check, rule.Constraints
	rule.Constraints = sync.OnceValue(func() []check.Constraint {
		return append(constraints(), check.Constraint{
			Name: "read-only", Says: "A property that the schema calls read-only is not set", Source: c.CfnLint("E3040"), CfnLint: []string{"E3040"},
		})
	})
	rule.Types = nil // any type may have a read-only property
	rule.Check = func(p *check.Pass) {
		rows(p)
		for _, r := range p.Written {
			if t := p.Schemas.Lookup(r.Type); t != nil && !p.Rewritten(r.Node) {
				readOnly(p, r, t.ReadOnly)
			}
		}
	}
	return rule
}

// isWritableAnyway reports whether the CloudFormation reference documents an input that the schema calls read-only.
func isWritableAnyway(r *stack.Resource, path string) bool {
	return r.Is("AWS::ServiceDiscovery::Instance") && path == "InstanceId" || r.Is("AWS::CodeArtifact::Repository") && path == "DomainOwner"
}

func readOnly(p *check.Pass, r *stack.Resource, paths []string) {
	for _, path := range paths {
		if first, _, _ := strings.Cut(path, "/"); r.PropertiesNode().Get(first) == nil || isWritableAnyway(r, path) {
			continue
		}
		name := c.Label(path)
		for range r.Scenarios() {
			for v := range r.Get().All(path) {
				p.Report(v.Use(), "%s of %s is read-only: AWS sets it, so the value has no effect", name, r.ID).
					About("read-only").Help("remove it").Suggest("remove "+name, check.Drop(v.Use())...)
			}
		}
	}
}
