package database

import (
	"math"
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	instanceType = "AWS::RDS::DBInstance"
	clusterType  = "AWS::RDS::DBCluster"
	groupType    = "AWS::ElastiCache::ReplicationGroup"
	cacheType    = "AWS::ElastiCache::CacheCluster"
	serverless   = "ServerlessV2ScalingConfiguration"
)

var _ = c.Add(&Family, "database-invalid", report.Error, databaseTables...)

var databaseTables = []c.Table{
	{Service: "RDS", Noun: "instance", Types: []string{instanceType}, Rows: instanceRows},
	{Service: "RDS", Noun: "cluster", Types: []string{clusterType}, Rows: clusterRows},
	{Service: "RDS", Noun: "database", Types: []string{instanceType, clusterType}, Rows: sharedRows},
	{Service: "ElastiCache", Noun: "cache", Types: []string{groupType}, Others: []string{cacheType}, Rows: cacheRows},
	{Service: "Redshift", Noun: "cluster", Types: []string{"AWS::Redshift::Cluster"}, Rows: redshiftClusterRows},
	engineLimits, subnetGroups,
}

func redshiftClusterRows() []*c.Row {
	return []*c.Row{
		{Name: "warehouse-nodes", Source: c.API("redshift CreateCluster"), When: c.When(c.Is("ClusterType", "multi-node"), fresh), Needs: []string{"NumberOfNodes"}},
	}
}

var (
	createInstance = c.API("rds CreateDBInstance")
	createCluster  = c.API("rds CreateDBCluster")

	aurora     = c.Holds("it runs Aurora", runs("aurora", "aurora-mysql", "aurora-postgresql"))
	multiAZ    = c.Holds("its engine makes it a Multi-AZ cluster", runs("mysql", "postgres"))
	fresh      = c.Holds("", isFresh)
	standalone = c.Holds("", standsAlone)
)

func instanceRows() []*c.Row {
	return []*c.Row{
		{Name: "aurora-cluster-missing", Source: createInstance, When: c.When(aurora, fresh), Needs: []string{"DBClusterIdentifier"}},
		{Name: "aurora-setting", Source: c.CfnLint("E3682"), CfnLint: []string{"E3682", "E3719"}, When: c.When(aurora),
			Forbids: []string{"AllocatedStorage", "MasterUserPassword", "BackupRetentionPeriod"}, Help: "remove it: the cluster owns storage, password and backups"},
		{Name: "aurora-protection", Source: c.CfnLint("E3682"), When: c.When(aurora),
			Key: "DeletionProtection", Refuses: []string{"true"}, Help: "move DeletionProtection to the cluster"},
		{Name: "aurora-iam-login", Source: c.CfnLint("E3682"), When: c.When(aurora),
			Key: "EnableIAMDatabaseAuthentication", Refuses: []string{"true"}, Help: "move EnableIAMDatabaseAuthentication to the cluster"},
		{Name: "cluster-engine", Source: c.CfnLint("E3707"), In: "Engine", Check: sameEngine, Says: "An instance has its cluster's engine"},
		{Name: "cluster-encryption", Source: c.CfnLint("E3709"), In: "StorageEncrypted", Check: sameEncryption,
			Says: "An instance that states `StorageEncrypted` agrees with its cluster"},
		{Name: "instance-backups", ReleasedAs: "property-value", Source: createInstance, CfnLint: []string{"E3719", "E3034"}, Key: "BackupRetentionPeriod", Range: c.Between(0, 35)},
		{Name: "replica-mode", ReleasedAs: "property-value", Source: c.CfnLint("E3721"), CfnLint: []string{"E3721", "E3030"}, When: c.When(c.Quietly(c.Set("ReplicaMode"))),
			Key: "ReplicaMode", Words: []string{"mounted", "open-read-only"}},
		{Name: "zone", Source: c.Preflight, When: c.When(c.Is("MultiAZ", "true")), Forbids: []string{"AvailabilityZone"}},
		{Name: "serverless-cluster", Source: c.Report("cloudposse/terraform-aws-rds-cluster#181"), In: "DBInstanceClass", Check: clusterScales,
			Says: "The cluster of a `db.serverless` instance has `" + serverless + "`"},
		{Name: "gp3-size", Source: createInstance, When: c.When(c.Is("StorageType", "gp3"), fresh, standalone), Key: "AllocatedStorage", Range: c.AtLeast(20)},
		{Name: "iops-missing", Source: c.Preflight, When: c.When(c.Is("StorageType", "io1", "io2"), fresh, standalone), Needs: []string{"Iops"}},
		{Name: "storage-limit", Source: c.Preflight, When: c.When(c.Quietly(c.IsNot("MaxAllocatedStorage", "0"))), Ascending: []string{"AllocatedStorage", "MaxAllocatedStorage"}},
	}
}

func clusterRows() []*c.Row {
	return []*c.Row{
		{Name: "aurora-multi-az-setting", Source: c.CfnLint("E3693"), When: c.When(aurora),
			Forbids: []string{"DBClusterInstanceClass", "AllocatedStorage", "Iops", "PubliclyAccessible"}},
		{Name: "aurora-storage", Source: createCluster, CfnLint: []string{"E3693"}, When: c.When(aurora, c.Quietly(c.Set("StorageType"))),
			Key: "StorageType", Words: []string{"aurora", "aurora-iopt1"}},
		{Name: "multi-az-size", Source: c.CfnLint("E3692"), When: c.When(multiAZ, fresh),
			Needs: []string{"DBClusterInstanceClass", "AllocatedStorage"}},
		{Name: "multi-az-iops", Source: createCluster, CfnLint: []string{"E3692"}, When: c.When(multiAZ, fresh, c.Is("StorageType", "io1", "io2").ByDefault()),
			Needs: []string{"Iops"}},
		{Name: "multi-az-storage", Source: createCluster, CfnLint: []string{"E3692"}, When: c.When(multiAZ), Key: "StorageType", Words: []string{"io1", "io2", "gp3"}},
		{Name: "multi-az-aurora-setting", Source: c.CfnLint("E3692"), When: c.When(multiAZ),
			Forbids: []string{"AvailabilityZones", "BacktrackWindow", "Domain", "DomainIAMRoleName", "GlobalClusterIdentifier", "ScalingConfiguration", serverless}},
		{Name: "multi-az-aurora-switch", Source: createCluster, CfnLint: []string{"E3692"}, When: c.When(multiAZ), Check: auroraSwitches,
			Says: "A Multi-AZ cluster turns on neither `EnableHttpEndpoint` nor `EnableGlobalWriteForwarding`"},
		{Name: "scaling-v1", Source: c.CfnLint("E3686"), When: c.When(aurora, c.Is("EngineMode", "provisioned").ByDefault()),
			Forbids: []string{"ScalingConfiguration"}, Help: "write " + serverless + " in its place"},
		{Name: "scaling-v2", Source: c.CfnLint("E3686"), When: c.When(c.Is("EngineMode", "serverless")),
			Forbids: []string{serverless}, Help: "remove EngineMode: Serverless v2 runs in the provisioned mode"},
		{Name: "capacity", Source: c.Preflight, In: serverless, Check: capacity, Says: "Serverless capacity comes in halves of a unit, from 0 to 256"},
		{Name: "capacity-order", Source: c.Preflight, In: serverless, Ascending: []string{"MinCapacity", "MaxCapacity"}},
	}
}

func sharedRows() []*c.Row {
	return []*c.Row{
		{Name: "monitoring", Source: createInstance, CfnLint: []string{"E3689"}, Check: monitoring,
			Says: "`MonitoringInterval` is 0, 1, 5, 10, 15, 30 or 60, with a `MonitoringRoleArn` if and only if it is above 0"},
		{Name: "key", Source: c.CfnLint("E3720"), When: c.When(fresh, standalone, c.IsNot("StorageEncrypted", "true")),
			Forbids: []string{"KmsKeyId"}, Help: "write StorageEncrypted: true, or remove the key"},
		{Name: "password", Source: createInstance, In: "MasterUserPassword", Check: password,
			Says: "The password has 8 characters or more and none of `/\"@`, and is not given beside `ManageMasterUserPassword`"},
		{Name: "database-name", Source: c.Report("aws/aws-cdk#22304"), When: c.When(fresh, standalone), Check: c.At(databaseName, "DBName", "DatabaseName"),
			Says: "The name of the first database has no hyphen, dot or space"},
		{Name: "port", Source: c.Preflight, When: c.When(standalone), Key: "Port", Range: c.Between(1150, 65535)},
		{Name: "small-gp3", Source: c.Preflight, When: c.When(c.Is("StorageType", "gp3"), c.Is("Engine", "mysql", "postgres", "mariadb")), Check: smallGP3,
			Says: "Under 400 GiB of gp3, MySQL, MariaDB and PostgreSQL take no `Iops` or `StorageThroughput`"},
		{Name: "windows", Source: c.Preflight, Check: windows("PreferredBackupWindow", 30),
			Says: "The backup and maintenance windows are well formed, last 30 minutes or more, and do not overlap"},
		{Name: "family", Source: c.Preflight, Check: parameterFamily, Says: "A parameter group, of the template or a default one, is of the family of the engine and its version"},
	}
}

func runs(names ...string) func(c.Pass, eval.Value) eval.Truth {
	return func(p c.Pass, _ eval.Value) eval.Truth { return c.IsOneOf(p.Owner.Get("Engine"), names...) }
}

// isFresh answers whether a database starts empty. Any other inherits settings from its source.
func isFresh(_ c.Pass, database eval.Value) eval.Truth {
	for _, key := range []string{
		"SnapshotIdentifier", "DBSnapshotIdentifier", "DBClusterSnapshotIdentifier", "SourceDBInstanceIdentifier", "SourceDBClusterIdentifier",
		"SourceDbiResourceId", "SourceDbClusterResourceId", "SourceDBInstanceAutomatedBackupsArn", "ReplicationSourceIdentifier", "GlobalClusterIdentifier",
	} {
		if database.Get(key).Given() != eval.No {
			return eval.No
		}
	}
	return eval.Yes
}

// standsAlone answers whether a database is no member of a cluster, whose settings would count instead.
func standsAlone(p c.Pass, _ eval.Value) eval.Truth {
	return eval.Is(p.Owner.Is(clusterType) || p.Owner.Get("DBClusterIdentifier").Absent())
}

// clusterOf returns the cluster of an instance, if the template has it.
func clusterOf(p c.Pass) *stack.Resource {
	if !p.Owner.Is(instanceType) {
		return nil
	}
	cluster, _ := p.Resolve(p.Owner.Get("DBClusterIdentifier"), clusterType)
	return cluster
}

func sameEngine(p c.Pass, engine eval.Value) {
	if cluster := clusterOf(p); cluster != nil {
		if theirs, known := cluster.Get("Engine").Text(); known && c.IsOneOf(engine, theirs) == eval.No {
			p.Refuse(engine, "runs %s in cluster %s, which runs %s", engine, cluster.ID, theirs).
				Help("write Engine: %s", theirs).Note(cluster.Get("Engine"), "the cluster's engine")
		}
	}
}

func sameEncryption(p c.Pass, encrypted eval.Value) {
	cluster := clusterOf(p)
	if cluster == nil {
		return
	}
	stated := cluster.Get("StorageEncrypted")
	if stated.Absent() && isFresh(p, cluster.Get()) != eval.Yes {
		return
	}
	if own, theirs := encrypted.Bool(false), stated.Bool(false); own != eval.Maybe && own == theirs.Not() {
		p.Refuse(encrypted, "has StorageEncrypted %t in cluster %s, where it is %t", own == eval.Yes, cluster.ID, theirs == eval.Yes).
			Help("set StorageEncrypted on the cluster alone")
	}
}

func clusterScales(p c.Pass, class eval.Value) {
	if cluster := clusterOf(p); cluster != nil && class.Is("db.serverless") == eval.Yes && cluster.Get(serverless).Absent() {
		p.Refuse(class, "is db.serverless in cluster %s, which has no %s", cluster.ID, serverless).Help("add it to the cluster, with MinCapacity and MaxCapacity")
	}
}

func databaseName(p c.Pass, name eval.Value) {
	if text, _ := p.Stated(name); strings.ContainsAny(c.Written(text), "-. ") {
		p.Refuse(name, "names its database %s, which is not made of letters, digits and _", name).Help("write _ in place of the other characters")
	}
}

func auroraSwitches(p c.Pass, cluster eval.Value) {
	for _, key := range []string{"EnableHttpEndpoint", "EnableGlobalWriteForwarding"} {
		if cluster.Get(key).Bool(false) == eval.Yes {
			p.Refuse(cluster.Get(key), "is a Multi-AZ cluster with %s, which only Aurora has", key).Help("remove %s, or use an Aurora engine", key)
		}
	}
}

func capacity(p c.Pass, scaling eval.Value) {
	for limit := range scaling.All("MinCapacity", "MaxCapacity") {
		if units, known := limit.Float(); known && (units < 0 || units > 256 || math.Mod(units, 0.5) != 0) {
			p.Refuse(limit, "scales to %s capacity units, which is no multiple of 0.5 from 0 to 256", limit).
				Help("write %g", min(max(math.Ceil(units*2)/2, 0), 256))
		}
	}
}

func monitoring(p c.Pass, database eval.Value) {
	interval, role := database.Get("MonitoringInterval"), database.Get("MonitoringRoleArn")
	switch seconds, known := interval.IntOr(0); {
	case !known:
	case !slices.Contains([]int{0, 1, 5, 10, 15, 30, 60}, seconds):
		p.Refuse(interval, "has MonitoringInterval %d, which must be 0, 1, 5, 10, 15, 30 or 60", seconds).Help("write one of those, in seconds")
	case seconds > 0 && role.Absent():
		p.Refuse(interval, "is monitored every %d s, and has no MonitoringRoleArn", seconds).
			Help("add the ARN of a role with the policy AmazonRDSEnhancedMonitoringRole, or set MonitoringInterval to 0")
	case seconds == 0 && role.Given() == eval.Yes:
		p.Refuse(role.Use(), "has a MonitoringRoleArn, and no MonitoringInterval above 0").Help("set MonitoringInterval to 60, or remove the role")
	}
}

func smallGP3(p c.Pass, database eval.Value) {
	for _, key := range []string{"Iops", "StorageThroughput"} {
		if setting := database.Get(key); setting.Given() == eval.Yes && setting.Is("0") != eval.Yes {
			if size, known := database.Get("AllocatedStorage").Int(); known && size < 400 {
				// The failures that are reported are of instances.
				p.Doubting(p.Owner.Is(clusterType)).Refuse(setting.Use(), "sets %s on %d GiB of gp3, whose speed is fixed under 400 GiB", key, size).
					Help("remove Iops and StorageThroughput, or raise AllocatedStorage to 400")
				return
			}
		}
	}
}
