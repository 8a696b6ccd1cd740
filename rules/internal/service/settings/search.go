package settings

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/text/wording"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	cdkDomain  = "the CDK's Domain"
	domainType = "AWS::OpenSearchService::Domain"
	fineAccess = "AdvancedSecurityOptions/Enabled"
)

var domains = c.Table{Service: "OpenSearch Service", Noun: "domain", Types: []string{domainType, "AWS::Elasticsearch::Domain"}, Rows: domainRows}

func domainRows() []*c.Row {
	return []*c.Row{
		{Name: "domain-name", Source: c.API("opensearch CreateDomain"), Key: "DomainName", Pattern: `[a-z][a-z0-9-]{2,27}`,
			Form: "3 to 28 lowercase letters, digits and hyphens, with a letter first"},
		{Name: "domain-subnets", Source: c.Report("aws/aws-cdk#7804") + ", " + c.API("opensearch VPCOptions"), In: "VPCOptions/SubnetIds", Check: subnetPerZone,
			Says: "A domain has one subnet for each of its zones, which is one without `ZoneAwarenessEnabled`"},
		{Name: "domain-security", Source: c.Report("aws/aws-cdk#22018") + ", " + cdkDomain, When: c.When(c.Is(fineAccess, "true")), Check: encryptsAll,
			Says: "Fine-grained access control needs HTTPS, and encryption at rest and between nodes"},
		{Name: "domain-master-user", Source: cdkDomain, In: "AdvancedSecurityOptions/MasterUserOptions", Apart: []string{"MasterUserARN", "MasterUserName"}},
		{Name: "domain-audit", Source: cdkDomain, When: c.When(c.IsNot(fineAccess, "true")), Key: "LogPublishingOptions/AUDIT_LOGS/Enabled", Refuses: []string{"true"}},
		// One of CDK's own tests has this, so it is a warning.
		{Name: "domain-standby", Source: c.Report("aws/aws-cdk#29346"), Severity: report.Warning, Types: []string{domainType}, In: "ClusterConfig",
			When: c.When(c.IsNot("ZoneAwarenessEnabled", "true")), Key: "MultiAZWithStandbyEnabled", Refuses: []string{"true"},
			Help: "write MultiAZWithStandbyEnabled: false, or spread the domain over three zones"},
		{Name: "domain-warm", Source: cdkDomain, Types: []string{domainType}, In: "ClusterConfig",
			When: c.When(c.IsNot("DedicatedMasterEnabled", "true")), Key: "WarmEnabled", Refuses: []string{"true"}},
		{Name: "domain-throughput", Source: cdkDomain, Types: []string{domainType}, In: "EBSOptions", When: c.When(c.Is("VolumeType", "gp2")), Forbids: []string{"Throughput"}},
		{Name: "domain-open", Source: c.Report("aws-samples/amazon-opensearch-service-sample-cdk#133"), In: "AccessPolicies/Statement/*",
			When:  c.When(c.Unset("/VPCOptions"), c.IsNot("/"+fineAccess, "true"), c.Is("Effect", "Allow"), c.Unset("Condition")),
			Check: c.At(namesSomeone, "Principal", "Principal/AWS", "Principal/AWS/*"), Severity: report.Warning,
			Says: "A public domain without fine-grained access control does not allow everyone (a warning)"},
	}
}

func subnetPerZone(p c.Pass, subnets eval.Value) {
	cluster := p.Owner.Get("ClusterConfig")
	if !p.Owner.Is(domainType) {
		cluster = p.Owner.Get("ElasticsearchClusterConfig")
	}
	count, exact := subnets.Count()
	switch cluster.Get("ZoneAwarenessEnabled").Bool(false) {
	case eval.No:
		if count > 1 {
			p.Refuse(subnets.Use(), "has %d subnets but lies in one zone", count).Help("keep one subnet, or write ZoneAwarenessEnabled: true")
		}
	case eval.Yes:
		if zones, known := cluster.Get("ZoneAwarenessConfig", "AvailabilityZoneCount").IntOr(2); known && exact && count > 0 && count != zones {
			p.Refuse(subnets.Use(), "has %s for %d zones", wording.Count(count, "subnet"), zones).Help("give it one subnet for each of AvailabilityZoneCount")
		}
	}
}

func encryptsAll(p c.Pass, domain eval.Value) {
	for path := range eval.Apart(p.Env, "DomainEndpointOptions/EnforceHTTPS", "EncryptionAtRestOptions/Enabled", "NodeToNodeEncryptionOptions/Enabled") {
		if setting := domain.Find(path); setting.Bool(false) == eval.No {
			name := strings.ReplaceAll(path, "/", ".")
			// The service's own default for a setting that is left out is not documented.
			p.Doubting(setting.Absent()).Refuse(domain.Find(fineAccess), "has fine-grained access control without %s", name).Help("set %s to true", name)
		}
	}
}

func namesSomeone(p c.Pass, principal eval.Value) {
	if text, _ := principal.Text(); text == "*" {
		p.Refuse(principal, "is public and allows everyone, without fine-grained access control").Help("name the principals, or add a Condition on aws:SourceIp")
	}
}
