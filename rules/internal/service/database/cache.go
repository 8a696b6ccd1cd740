package database

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const cacheName, cacheNameForm = `[A-Za-z](-?[A-Za-z0-9])*`, "a letter, then letters, digits and single inner hyphens"

func cacheRows() []*c.Row {
	return []*c.Row{
		{Name: "cluster-mode", Source: c.CfnLint("E3026"), When: c.When(c.Holds("it is in cluster mode", inClusterMode)),
			Key: "AutomaticFailoverEnabled", Refuses: []string{"false"}, Help: "write AutomaticFailoverEnabled: true"},
		{Name: "failover", Source: c.Preflight, CfnLint: []string{"E3026"}, In: "NumCacheClusters", Check: canFailOver,
			Says: "Automatic failover, which CloudFormation turns on by default, needs a `NumCacheClusters` of 2 or more where that key is used"},
		{Name: "token", Source: c.Preflight, In: "AuthToken", Check: tokenIsEncrypted, Says: "`AuthToken` needs `TransitEncryptionEnabled: true`"},
		{Name: "user-groups", Source: c.Preflight, When: c.When(c.IsNot("TransitEncryptionEnabled", "true"), c.Unset("GlobalReplicationGroupId")),
			Forbids: []string{"UserGroupIds"}, Help: "write TransitEncryptionEnabled: true"},
		{Name: "valkey", Source: c.CfnLint("E3704"), When: c.When(c.Is("Engine", "valkey"), c.Unset("GlobalReplicationGroupId")),
			Needs: []string{"TransitEncryptionEnabled"}, Help: "state TransitEncryptionEnabled, as true or false"},
		{Name: "cache-family", Source: c.Report("byu-oit/handel#546"), Types: []string{groupType, cacheType}, In: "CacheParameterGroupName", Check: cacheFamily,
			Says: "A cache's parameter group is of the family of its engine and major version"},
		{Name: "redis-nodes", Source: c.API("elasticache CreateCacheCluster"), Types: []string{cacheType}, When: c.When(c.Is("Engine", "redis", "valkey")),
			Key: "NumCacheNodes", Range: c.Between(1, 1), Help: "write 1, or use an " + groupType},
		{Name: "cache-name", Source: c.API("elasticache CreateCacheCluster"), Types: []string{cacheType}, Key: "ClusterName", Pattern: cacheName, Form: cacheNameForm},
		{Name: "group-name", Source: c.API("elasticache CreateReplicationGroup"), Key: "ReplicationGroupId", Pattern: cacheName, Form: cacheNameForm},
		{Name: "group-name-length", Source: c.API("elasticache CreateReplicationGroup"), Key: "ReplicationGroupId", Length: c.AtMost(40)},
		{Name: "cache-key", Source: c.Preflight, When: c.When(c.Is("AtRestEncryptionEnabled", "false")), Forbids: []string{"KmsKeyId"},
			Help: "write AtRestEncryptionEnabled: true, or remove the key"},
		{Name: "cache-windows", Source: c.Preflight, Types: []string{groupType, cacheType}, Check: windows("SnapshotWindow", 60),
			Says: "A cache's snapshot and maintenance windows are well formed, last 60 minutes or more, and do not overlap"},
	}
}

func inClusterMode(p c.Pass, cache eval.Value) eval.Truth {
	if shards, _ := cache.Get("NumNodeGroups").Int(); shards > 1 || c.IsOneOf(cache.Get("ClusterMode"), "enabled") == eval.Yes {
		return eval.Yes
	}
	group, name := parameterGroup(p, cache.Get("CacheParameterGroupName"), "AWS::ElastiCache::ParameterGroup")
	if group != nil {
		return c.IsOneOf(group.Get("Properties", "cluster-enabled"), "yes")
	}
	return eval.Is(strings.HasSuffix(name, ".cluster.on"))
}

func canFailOver(p c.Pass, nodes eval.Value) {
	failover := p.Owner.Get("AutomaticFailoverEnabled")
	if count, known := nodes.Int(); !known || count != 1 || failover.Bool(true) != eval.Yes {
		return
	}
	setting := "automatic failover"
	if failover.Absent() {
		setting += ", which CloudFormation turns on by default,"
	}
	p.Refuse(nodes, "has 1 node, and %s needs 2 or more", setting).Help("raise NumCacheClusters to 2, or write AutomaticFailoverEnabled: false")
}

func tokenIsEncrypted(p c.Pass, token eval.Value) {
	if isGiven(p, token) && p.Owner.Get("TransitEncryptionEnabled").Bool(false) == eval.No && p.Owner.Get("GlobalReplicationGroupId").Absent() {
		p.Refuse(token.Use(), "has an AuthToken without encryption in transit").Help("write TransitEncryptionEnabled: true").Secret()
	}
}
