package bucket

import (
	"net/netip"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var _ = c.Add(&Family, "bucket-invalid", report.Error, buckets(settings), buckets(lifecycle), buckets(notifications), buckets(replication), buckets(replicas))

func buckets(rows func() []*c.Row) c.Table {
	return c.Table{Service: "S3", Noun: "bucket", Types: []string{stack.BucketType}, Rows: rows}
}

const tiers = "IntelligentTieringConfigurations/*/Tierings"

var unversioned = c.IsNot("/VersioningConfiguration/Status", "Enabled")

func settings() []*c.Row {
	return []*c.Row{
		{Name: "name", Source: c.Preflight, In: "BucketName", Check: name,
			Says: "A name has no `..`, is no IP address, and has no prefix or suffix that S3 reserves. With acceleration it has no dot"},
		{Name: "key-without-kms", Source: c.Preflight, In: "BucketEncryption/ServerSideEncryptionConfiguration/*/ServerSideEncryptionByDefault",
			When: c.When(c.Is("SSEAlgorithm", "AES256")), Forbids: []string{"KMSMasterKeyID"}, Help: "write SSEAlgorithm: aws:kms, or remove the key"},

		{Name: "archive-days", Source: c.CfnLint("E3061"), In: tiers + "/*",
			When: c.When(c.Is("AccessTier", "ARCHIVE_ACCESS")), Key: "Days", Range: c.Between(90, 730)},
		{Name: "deep-archive-days", Source: c.CfnLint("E3061"), In: tiers + "/*",
			When: c.When(c.Is("AccessTier", "DEEP_ARCHIVE_ACCESS")), Key: "Days", Range: c.Between(180, 730)},
		{Name: "archive-order", Source: c.Preflight, In: tiers, Check: archiveOrder, Says: "`DEEP_ARCHIVE_ACCESS` comes later than `ARCHIVE_ACCESS`"},

		{Name: "lock-versioning", Source: c.Preflight, When: c.When(c.IsNot("ObjectLockEnabled", "true"), unversioned),
			Forbids: []string{"ObjectLockConfiguration"}, Help: "add ObjectLockEnabled: true"},
		{Name: "lock-retention", Source: c.Preflight, In: "ObjectLockConfiguration/Rule/DefaultRetention", OneOf: []string{"Days", "Years"}},
		{Name: "website-index", Source: c.API("s3 IndexDocument"), Key: "WebsiteConfiguration/IndexDocument", Pattern: `[^/]+`, Form: "a file's name, with no slash"},
		{Name: "cors-exposed", Source: c.Report("google/neuroglancer#788"), In: "CorsConfiguration/CorsRules/*", Key: "ExposedHeaders/*", Refuses: []string{"*"}, Help: "name each header, such as ETag"},
		{Name: "website-redirect", Source: c.Preflight, In: "WebsiteConfiguration", When: c.When(c.Set("RedirectAllRequestsTo")),
			Forbids: []string{"IndexDocument", "ErrorDocument", "RoutingRules"}},
	}
}

func name(p c.Pass, name eval.Value) {
	text := p.Env.Resolve(name.Symbolic())
	holds := func(piece string) bool { return strings.Contains(fault.Text(text), piece) }
	refuse := func(why string) {
		p.Refuse(name, "has the name %s, which %s", name, why).Help("choose another name, or leave it out")
	}
	whole, _ := text.Literal()
	if _, err := netip.ParseAddr(whole); err == nil {
		refuse("is an IP address")
	} else if holds("..") {
		refuse("has two dots in a row")
	} else if holds(".") && p.Owner.Get("AccelerateConfiguration", "AccelerationStatus").Is("Enabled") == eval.Yes {
		refuse("may have no dot with transfer acceleration")
	}
	for _, prefix := range []string{"xn--", "sthree-", "amzn-s3-demo-"} {
		if strings.HasPrefix(text.Head(), prefix) {
			refuse("starts with the reserved " + prefix)
		}
	}
	for _, suffix := range []string{"-s3alias", "--ol-s3", ".mrap", "--x-s3", "--table-s3"} {
		if strings.HasSuffix(text.Tail(), suffix) {
			refuse("ends with the reserved " + suffix)
		}
	}
}

func archiveOrder(p c.Pass, list eval.Value) {
	for archive, deep := range list.Pairs("*") {
		if archive.Get("AccessTier").Is("ARCHIVE_ACCESS") == eval.No {
			archive, deep = deep, archive
		}
		first, known := archive.Get("Days").Int()
		second, ok := deep.Get("Days").Int()
		if known && ok && second <= first && archive.Get("AccessTier").Equals(deep.Get("AccessTier")) == eval.No {
			p.Refuse(deep.Get("Days"), "moves objects to the deep archive after %d days, and to the archive after %d", second, first).
				Help("give DEEP_ARCHIVE_ACCESS more days than ARCHIVE_ACCESS")
		}
	}
}

const replicationRules = "ReplicationConfiguration/Rules/*"

func replication() []*c.Row {
	return []*c.Row{
		{Name: "replication-versioning", Source: c.Preflight, When: c.When(unversioned, c.IsNot("ObjectLockEnabled", "true")),
			Forbids: []string{"ReplicationConfiguration"}, Help: "add VersioningConfiguration: {Status: Enabled}"},
		{Name: "replica", Source: c.Preflight, In: replicationRules + "/Destination/Bucket", Check: replica,
			Says: "A replication's destination is the ARN of a bucket with versioning"},
		{Name: "replication-filter", Source: c.Preflight, In: replicationRules, When: c.When(c.Set("Filter")), Needs: []string{"Priority", "DeleteMarkerReplication"}},
		{Name: "replication-prefix", Source: c.Preflight, In: replicationRules, Apart: []string{"Filter", "Prefix"}},
		{Name: "replication-priority", Source: c.Preflight, When: c.When(c.Set(replicationRules + "/Filter")), Unique: []string{replicationRules + "/Priority"}},
		{Name: "replication-metrics", Source: c.Preflight + "; a warning, since a public template that is in use lacks it", Severity: report.Warning,
			In: replicationRules + "/Destination", When: c.When(c.Is("ReplicationTime/Status", "Enabled")), Needs: []string{"Metrics"}},
		{Name: "replication-time", Source: c.Preflight, In: replicationRules + "/Destination", Key: "ReplicationTime/Time/Minutes", Range: c.Between(15, 15)},
		{Name: "replication-threshold", Source: c.Preflight, In: replicationRules + "/Destination", Key: "Metrics/EventThreshold/Minutes", Range: c.Between(15, 15)},
	}
}

func replica(p c.Pass, destination eval.Value) {
	if p.IsNoARN(destination) {
		p.OfferARN(p.Refuse(destination, "replicates to %s, which is no ARN", destination).Help("write the bucket's ARN"), destination, "s3")
	}
	other, _ := p.Resolve(destination, stack.BucketType)
	if other != nil && other.Get("VersioningConfiguration", "Status").Is("Enabled").Or(other.Get("ObjectLockEnabled").Bool(false)) == eval.No {
		p.Refuse(destination, "replicates to %s, which has no versioning", other.ID).Help("give %s VersioningConfiguration: {Status: Enabled}", other.ID)
	}
}
