package settings

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/model/network"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	mountTargetType = "AWS::EFS::MountTarget"
	streamMode      = "StreamModeDetails/StreamMode"
)

var _ = c.Add(&Family, "settings-conflict", report.Error, settingsTables...)

var settingsTables = []c.Table{
	{Service: "Kinesis", Noun: "stream", Types: []string{"AWS::Kinesis::Stream"}, Rows: kinesisStreamRows},
	{Service: "EFS", Noun: "file system", Types: []string{"AWS::EFS::FileSystem"}, Rows: fileSystemRows},
	{Service: "EFS", Noun: "mount target", Types: []string{mountTargetType}, Rows: mountTargetRows},
	{Service: "AppSync", Noun: "API", Types: []string{graphQLAPIType}, Rows: apiRows},
	{Service: "AppSync", Noun: "data source", Types: []string{graphQLSourceType}, Rows: dataSourceRows},
	{Service: "Firehose", Noun: "stream", Types: []string{"AWS::KinesisFirehose::DeliveryStream"}, Rows: firehoseStreamRows},
	{Service: "CloudTrail", Noun: "trail", Types: []string{"AWS::CloudTrail::Trail"}, Rows: trailRows},
	{Service: "AWS Backup", Noun: "plan", Types: []string{"AWS::Backup::BackupPlan"}, Rows: planRows},
	{Service: "GuardDuty", Noun: "detector", Types: []string{"AWS::GuardDuty::Detector"}, Rows: detectorRows},
	certificates, batchEnvironments, batchJobs, repositories, deliveries, graphQL, domains, kubernetes, glueJobs, glueCrawlers, glueTriggers,
}

func kinesisStreamRows() []*c.Row {
	return []*c.Row{
		{Name: "on-demand-shards", Source: c.Preflight, When: c.When(c.Is(streamMode, "ON_DEMAND")), Forbids: []string{"ShardCount"}},
		{Name: "stream-retention", Source: c.API("kinesis DecreaseStreamRetentionPeriod"), Key: "RetentionPeriodHours", Range: c.AtLeast(24)},
		{Name: "provisioned-shards", Source: c.Preflight, When: c.When(c.Is(streamMode, "PROVISIONED")), Needs: []string{"ShardCount"}},
	}
}

func fileSystemRows() []*c.Row {
	return []*c.Row{
		{Name: "efs-key", Source: c.Preflight, When: c.When(c.IsNot("Encrypted", "true")), Forbids: []string{"KmsKeyId"},
			Help: "write Encrypted: true, or remove the key"},
		{Name: "throughput-missing", Source: c.Preflight, When: c.When(c.Is("ThroughputMode", "provisioned")), Needs: []string{"ProvisionedThroughputInMibps"}},
		{Name: "throughput-unwanted", Source: c.Preflight, When: c.When(c.IsNot("ThroughputMode", "provisioned")), Forbids: []string{"ProvisionedThroughputInMibps"},
			Help: "write ThroughputMode: provisioned, or remove the throughput"},
		{Name: "max-io", Source: c.Preflight, When: c.When(c.Is("ThroughputMode", "elastic")), Key: "PerformanceMode", Refuses: []string{"maxIO"}},
	}
}

func mountTargetRows() []*c.Row {
	return []*c.Row{
		{Name: "zone-twice", Source: c.Preflight, In: "SubnetId", Check: onePerZone, Says: "A file system has one mount target in a zone"},
	}
}

func apiRows() []*c.Row {
	return []*c.Row{
		{Name: "auth-config", Source: c.Preflight, Check: c.At(needsConfig("AuthenticationType", signInConfigs), "", "AdditionalAuthenticationProviders/*"),
			Says: "Each way to sign in to a GraphQL API has the config of its type"},
	}
}

func dataSourceRows() []*c.Row {
	return []*c.Row{
		{Name: "source-config", Source: c.Preflight, Check: needsConfig("Type", sourceConfigs), Says: "A data source has the config of its type"},
		{Name: "source-role", Source: c.Preflight, When: c.When(c.Holds("it calls another service", callsService)), Needs: []string{"ServiceRoleArn"}},
	}
}

func firehoseStreamRows() []*c.Row {
	return []*c.Row{
		{Name: "error-prefix", Source: c.Preflight, Check: errorPrefixes,
			Says: "A `Prefix` with `!{…}` needs an `ErrorOutputPrefix`, and one of those with `!{…}` has `!{firehose:error-output-type}`"},
		{Name: "partition-buffer", Source: c.Preflight, In: extendedS3, When: c.When(c.Is(partitioning, "true")),
			Key: "BufferingHints/SizeInMBs", Range: c.AtLeast(64)},
	}
}

func trailRows() []*c.Row {
	return []*c.Row{
		{Name: "trail-global", Source: c.Report("bluemountaincyber/evidence-app#4"), When: c.When(c.IsNot("IncludeGlobalServiceEvents", "true")),
			Key: "IsMultiRegionTrail", Refuses: []string{"true"}, Help: "write IncludeGlobalServiceEvents: true"},
		{Name: "trail-logs", Source: c.API("cloudtrail CreateTrail"), When: c.When(c.Set("CloudWatchLogsRoleArn")), Needs: []string{"CloudWatchLogsLogGroupArn"}},
	}
}

func planRows() []*c.Row {
	return []*c.Row{
		{Name: "cold-storage", Source: c.API("backup Lifecycle"), CfnLint: []string{"E3504"}, In: "BackupPlan/BackupPlanRule/*", Check: staysCold,
			Says: "A backup or its copy is deleted 90 days or more after it moves to cold storage"},
	}
}

func detectorRows() []*c.Row {
	return []*c.Row{
		{Name: "sources-and-features", Source: c.CfnLint("E3063"), Apart: []string{"Features", "DataSources"}},
	}
}

func onePerZone(p c.Pass, subnet eval.Value) {
	if subnet.Is("") == eval.Yes {
		return // a placeholder
	}
	system := p.Owner.Get("FileSystemId")
	siblings := p.OfType(mountTargetType)
	if own, _ := p.Target(system); own != nil {
		siblings = p.Referrers(own, mountTargetType)
	}
	for other := range stack.Existing(siblings[:max(slices.Index(siblings, p.Owner), 0)]) {
		theirs := other.Get("SubnetId")
		if other.Get("FileSystemId").Equals(system) == eval.Yes && (theirs.Equals(subnet) == eval.Yes || network.SameZone(p.Stack, theirs, subnet)) {
			p.Refuse(subnet.Use(), "is in the same zone as %s, and a file system takes one in each", other.ID).
				Help("use a subnet of another zone, or remove it: one serves every subnet of its zone").Note(theirs.Use(), "the other")
		}
	}
}

var (
	signInConfigs = map[string]string{
		"AMAZON_COGNITO_USER_POOLS": "UserPoolConfig", "OPENID_CONNECT": "OpenIDConnectConfig", "AWS_LAMBDA": "LambdaAuthorizerConfig",
	}
	sourceConfigs = map[string]string{
		"AMAZON_DYNAMODB": "DynamoDBConfig", "AMAZON_EVENTBRIDGE": "EventBridgeConfig", "AMAZON_OPENSEARCH_SERVICE": "OpenSearchServiceConfig",
		"AWS_LAMBDA": "LambdaConfig", "HTTP": "HttpConfig", "RELATIONAL_DATABASE": "RelationalDatabaseConfig",
	}
)

// needsConfig returns the check that a map has the block which the word at one of its keys calls for.
func needsConfig(key string, configs map[string]string) func(c.Pass, eval.Value) {
	return func(p c.Pass, v eval.Value) {
		kind, _ := v.Get(key).Text()
		if config := configs[kind]; config != "" && v.Get(config).Absent() && !p.Owner.Partial {
			p.Refuse(v.Get(key), "has %s %s and no %s", key, kind, config).Help("add %s beside %s", config, key)
		}
	}
}

func callsService(_ c.Pass, source eval.Value) eval.Truth {
	kind, _ := source.Get("Type").Text()
	return eval.Is(kind != "HTTP" && sourceConfigs[kind] != "")
}

func errorPrefixes(p c.Pass, stream eval.Value) {
	const errorType = "!{firehose:error-output-type}"
	for bucket := range stream.All("ExtendedS3DestinationConfiguration", "S3DestinationConfiguration", "ExtendedS3DestinationConfiguration/S3BackupConfiguration") {
		prefix, errorPrefix := bucket.Get("Prefix"), bucket.Get("ErrorOutputPrefix")
		if errorPrefix.Absent() && strings.Contains(fault.Text(p.Env.Resolve(prefix.Symbolic())), "!{") {
			p.Refuse(prefix, "has an expression in its Prefix, and no ErrorOutputPrefix").Help("add ErrorOutputPrefix: errors/%s/", errorType)
		} else if text, _ := errorPrefix.Text(); strings.Contains(text, "!{") && !strings.Contains(text, errorType) {
			p.Refuse(errorPrefix, "has an expression in its ErrorOutputPrefix, but not %s", errorType).Help("add %s/ to it", errorType)
		}
	}
}

func staysCold(p c.Pass, rule eval.Value) {
	for lifecycle := range rule.All("Lifecycle", "CopyActions/*/Lifecycle") {
		// A number that is unknown reads as 0, and -1 means never.
		moved, _ := lifecycle.Get("MoveToColdStorageAfterDays").Int()
		if deleted, _ := lifecycle.Get("DeleteAfterDays").Int(); moved > 0 && deleted > 0 && deleted < moved+90 {
			p.Refuse(lifecycle.Get("DeleteAfterDays"), "moves backups to cold storage on day %d and deletes them on day %d, less than 90 days later", moved, deleted).
				Help("raise DeleteAfterDays to %d, or remove MoveToColdStorageAfterDays", moved+90)
		}
	}
}
