package stack

import (
	"strings"
	"sync"
)

// FixedName says how a template can give the resources of one type a name that must be unique.
type FixedName struct {
	// Property holds the name. Where it is absent, CloudFormation makes one up.
	Property string
	// Scope lists the properties within which the name is unique, besides the account and Region. A
	// property that is absent on two resources is the same scope, such as the default cluster. A slash
	// separates the steps of a path.
	Scope []string
	// GivenBy is "Ref" or the attribute that yields exactly the name. It is empty if none does.
	GivenBy string
	// Overwrites says that the service's call to create one takes over a name that is in use, so a clash
	// is not sure to be refused.
	Overwrites bool
}

// FixedNameOf returns how a type is named, and false if it has no unique name or is not in the table.
func FixedNameOf(resourceType string) (FixedName, bool) {
	name, ok := fixedNames()[resourceType]
	return name, ok
}

const byRef = "Ref"

// What comes of a name that is in use.
const refused, takenOver = false, true

var fixedNames = sync.OnceValue(func() map[string]FixedName {
	names := make(map[string]FixedName, len(fixedNameRows))
	for _, row := range fixedNameRows {
		name := FixedName{Property: row.property, GivenBy: row.givenBy, Overwrites: row.overwrites}
		if row.scope != "" {
			name.Scope = strings.Fields(row.scope)
		}
		names[row.resourceType] = name
	}
	return names
})

// fixedNameRows is from each type's page in the CloudFormation reference, under the property and "Return values".
// The schemas' primaryIdentifier will not do: for a queue, topic, target group or secret it is a generated id.
var fixedNameRows = []struct {
	resourceType, property, givenBy, scope string
	overwrites                             bool
}{
	{"AWS::AmazonMQ::Broker", "BrokerName", "", "", refused},
	{"AWS::ApiGateway::DomainName", "DomainName", byRef, "", refused},
	{"AWS::ApiGateway::Model", "Name", byRef, "RestApiId", refused},
	{"AWS::ApiGatewayV2::DomainName", "DomainName", byRef, "", refused},
	{"AWS::AppRunner::Service", "ServiceName", "", "", refused},
	{"AWS::AppSync::DataSource", "Name", "Name", "ApiId", refused},
	{"AWS::AppSync::Resolver", "FieldName", "FieldName", "ApiId TypeName", refused},
	{"AWS::Athena::WorkGroup", "Name", byRef, "", refused},
	{AutoScalingGroupType, "AutoScalingGroupName", byRef, "", refused},
	{LaunchConfigurationType, "LaunchConfigurationName", byRef, "", refused},
	{"AWS::AutoScaling::LifecycleHook", "LifecycleHookName", byRef, "AutoScalingGroupName", takenOver},
	{"AWS::Backup::BackupVault", "BackupVaultName", byRef, "", refused},
	{"AWS::Batch::ComputeEnvironment", "ComputeEnvironmentName", "", "", refused},
	{"AWS::Batch::JobQueue", "JobQueueName", "", "", refused},
	{"AWS::Cassandra::Keyspace", "KeyspaceName", byRef, "", refused},
	{"AWS::Cassandra::Table", "TableName", "", "KeyspaceName", refused},
	{"AWS::Chatbot::SlackChannelConfiguration", "ConfigurationName", "", "", refused},
	{"AWS::CloudFormation::Macro", "Name", "", "", refused},
	{"AWS::CloudFormation::StackSet", "StackSetName", "", "", refused},
	{"AWS::CloudFront::Function", "Name", "", "", refused},
	{"AWS::CloudFront::KeyValueStore", "Name", "", "", refused},
	{"AWS::CloudTrail::Trail", "TrailName", byRef, "", refused},
	{AlarmType, "AlarmName", byRef, "", takenOver},
	{CompositeAlarmType, "AlarmName", byRef, "", takenOver},
	{"AWS::CloudWatch::Dashboard", "DashboardName", byRef, "", takenOver},
	{"AWS::CloudWatch::MetricStream", "Name", byRef, "", takenOver},
	{"AWS::CodeArtifact::Domain", "DomainName", "Name", "", refused},
	{"AWS::CodeArtifact::Repository", "RepositoryName", "Name", "DomainName", refused},
	{"AWS::CodeBuild::Project", "Name", byRef, "", refused},
	{"AWS::CodeBuild::ReportGroup", "Name", "", "", refused},
	{"AWS::CodeCommit::Repository", "RepositoryName", "Name", "", refused},
	{ApplicationType, "ApplicationName", byRef, "", refused},
	{DeploymentConfigType, "DeploymentConfigName", byRef, "", refused},
	{DeploymentGroupType, "DeploymentGroupName", byRef, "ApplicationName", refused},
	{"AWS::CodePipeline::Pipeline", "Name", byRef, "", refused},
	{"AWS::Cognito::UserPoolDomain", "Domain", byRef, "", refused},
	{"AWS::Cognito::UserPoolGroup", "GroupName", byRef, "UserPoolId", refused},
	{"AWS::Cognito::UserPoolIdentityProvider", "ProviderName", byRef, "UserPoolId", refused},
	{"AWS::Cognito::UserPoolResourceServer", "Identifier", byRef, "UserPoolId", refused},
	{"AWS::Config::ConfigRule", "ConfigRuleName", byRef, "", takenOver},
	{"AWS::DAX::Cluster", "ClusterName", "", "", refused},
	{"AWS::DocDB::DBCluster", "DBClusterIdentifier", byRef, "", refused},
	{"AWS::DocDB::DBClusterParameterGroup", "Name", byRef, "", refused},
	{"AWS::DocDB::DBInstance", "DBInstanceIdentifier", byRef, "", refused},
	{"AWS::DocDB::DBSubnetGroup", "DBSubnetGroupName", byRef, "", refused},
	{"AWS::DynamoDB::GlobalTable", "TableName", byRef, "", refused},
	{"AWS::DynamoDB::Table", "TableName", byRef, "", refused},
	{"AWS::EC2::KeyPair", "KeyName", byRef, "", refused},
	{LaunchTemplateType, "LaunchTemplateName", "", "", refused},
	{"AWS::EC2::SecurityGroup", "GroupName", "", "VpcId", refused},
	{"AWS::ECR::Repository", "RepositoryName", byRef, "", refused},
	{"AWS::ECS::CapacityProvider", "Name", byRef, "", refused},
	{ClusterType, "ClusterName", byRef, "", refused},
	{ServiceType, "ServiceName", "Name", "Cluster", refused},
	{"AWS::EKS::Addon", "AddonName", "", "ClusterName", refused},
	{"AWS::EKS::Cluster", "Name", byRef, "", refused},
	{"AWS::EKS::FargateProfile", "FargateProfileName", "", "ClusterName", refused},
	{"AWS::EKS::Nodegroup", "NodegroupName", "NodegroupName", "ClusterName", refused},
	{"AWS::ElastiCache::CacheCluster", "ClusterName", byRef, "", refused},
	{"AWS::ElastiCache::ReplicationGroup", "ReplicationGroupId", byRef, "", refused},
	{"AWS::ElastiCache::ServerlessCache", "ServerlessCacheName", byRef, "", refused},
	{"AWS::ElastiCache::SubnetGroup", "CacheSubnetGroupName", byRef, "", refused},
	{"AWS::ElastiCache::User", "UserId", byRef, "", refused},
	{"AWS::ElastiCache::UserGroup", "UserGroupId", byRef, "", refused},
	{"AWS::ElasticBeanstalk::Application", "ApplicationName", byRef, "", refused},
	{"AWS::ElasticBeanstalk::Environment", "EnvironmentName", byRef, "ApplicationName", refused},
	{"AWS::ElasticLoadBalancing::LoadBalancer", "LoadBalancerName", byRef, "", refused},
	{"AWS::ElasticLoadBalancingV2::LoadBalancer", "Name", "LoadBalancerName", "", refused},
	{TargetGroupType, "Name", "TargetGroupName", "", refused},
	{"AWS::Elasticsearch::Domain", "DomainName", byRef, "", refused},
	{"AWS::Events::ApiDestination", "Name", byRef, "", refused},
	{"AWS::Events::Archive", "ArchiveName", byRef, "", refused},
	{"AWS::Events::Connection", "Name", byRef, "", refused},
	{"AWS::Events::EventBus", "Name", byRef, "", refused},
	{"AWS::Events::EventBusPolicy", "StatementId", "", "EventBusName", refused},
	{"AWS::Events::Rule", "Name", "", "EventBusName", refused},
	{"AWS::Glue::Crawler", "Name", byRef, "", refused},
	{"AWS::Glue::Job", "Name", byRef, "", refused},
	{"AWS::Glue::SecurityConfiguration", "Name", "", "", refused},
	{"AWS::Glue::Trigger", "Name", byRef, "", refused},
	{"AWS::Glue::Workflow", "Name", byRef, "", refused},
	{"AWS::IAM::Group", "GroupName", byRef, "", refused},
	{"AWS::IAM::InstanceProfile", "InstanceProfileName", byRef, "", refused},
	{ManagedPolicyType, "ManagedPolicyName", "", "", refused},
	{RoleType, "RoleName", byRef, "", refused},
	{"AWS::IAM::SAMLProvider", "Name", "", "", refused},
	{"AWS::IAM::User", "UserName", byRef, "", refused},
	{"AWS::IoT::Policy", "PolicyName", byRef, "", refused},
	{"AWS::IoT::Thing", "ThingName", byRef, "", refused},
	{"AWS::IoT::TopicRule", "RuleName", byRef, "", refused},
	{"AWS::KMS::Alias", "AliasName", byRef, "", refused},
	{"AWS::Kinesis::Stream", "Name", byRef, "", refused},
	{"AWS::Kinesis::StreamConsumer", "ConsumerName", "ConsumerName", "StreamARN", refused},
	{"AWS::KinesisAnalyticsV2::Application", "ApplicationName", byRef, "", refused},
	{"AWS::KinesisFirehose::DeliveryStream", "DeliveryStreamName", byRef, "", refused},
	{FunctionType, "FunctionName", byRef, "", refused},
	{"AWS::Logs::Destination", "DestinationName", byRef, "", takenOver},
	{"AWS::Logs::LogGroup", "LogGroupName", byRef, "", refused},
	{"AWS::Logs::LogStream", "LogStreamName", byRef, "LogGroupName", refused},
	{"AWS::Logs::MetricFilter", "FilterName", "", "LogGroupName", takenOver},
	{"AWS::Logs::ResourcePolicy", "PolicyName", byRef, "", takenOver},
	{"AWS::Logs::SubscriptionFilter", "FilterName", "", "LogGroupName", takenOver},
	{"AWS::MSK::Cluster", "ClusterName", "", "", refused},
	{"AWS::MSK::Configuration", "Name", "", "", refused},
	{"AWS::MSK::ServerlessCluster", "ClusterName", "", "", refused},
	{"AWS::MemoryDB::Cluster", "ClusterName", "", "", refused},
	{"AWS::MemoryDB::SubnetGroup", "SubnetGroupName", "", "", refused},
	{"AWS::Neptune::DBCluster", "DBClusterIdentifier", byRef, "", refused},
	{"AWS::Neptune::DBClusterParameterGroup", "Name", byRef, "", refused},
	{"AWS::Neptune::DBInstance", "DBInstanceIdentifier", byRef, "", refused},
	{"AWS::Neptune::DBSubnetGroup", "DBSubnetGroupName", byRef, "", refused},
	{"AWS::OpenSearchServerless::AccessPolicy", "Name", "", "Type", refused},
	{"AWS::OpenSearchServerless::Collection", "Name", "", "", refused},
	{"AWS::OpenSearchServerless::SecurityPolicy", "Name", "", "Type", refused},
	{"AWS::OpenSearchService::Domain", "DomainName", byRef, "", refused},
	{"AWS::Pipes::Pipe", "Name", byRef, "", refused},
	{"AWS::RDS::DBCluster", "DBClusterIdentifier", byRef, "", refused},
	{"AWS::RDS::DBClusterParameterGroup", "DBClusterParameterGroupName", byRef, "", refused},
	{"AWS::RDS::DBInstance", "DBInstanceIdentifier", byRef, "", refused},
	{"AWS::RDS::DBParameterGroup", "DBParameterGroupName", byRef, "", refused},
	{"AWS::RDS::DBProxy", "DBProxyName", byRef, "", refused},
	{"AWS::RDS::DBSubnetGroup", "DBSubnetGroupName", byRef, "", refused},
	{"AWS::RDS::EventSubscription", "SubscriptionName", byRef, "", refused},
	{"AWS::RDS::GlobalCluster", "GlobalClusterIdentifier", byRef, "", refused},
	{"AWS::RDS::OptionGroup", "OptionGroupName", byRef, "", refused},
	{"AWS::Redshift::Cluster", "ClusterIdentifier", byRef, "", refused},
	{"AWS::RedshiftServerless::Namespace", "NamespaceName", byRef, "", refused},
	{"AWS::RedshiftServerless::Workgroup", "WorkgroupName", byRef, "", refused},
	{"AWS::ResourceGroups::Group", "Name", byRef, "", refused},
	{"AWS::S3::AccessPoint", "Name", byRef, "", refused},
	{"AWS::S3::Bucket", "BucketName", byRef, "", refused},
	{"AWS::SES::ConfigurationSet", "Name", byRef, "", refused},
	{"AWS::SES::EmailIdentity", "EmailIdentity", byRef, "", refused},
	{"AWS::SES::ReceiptRuleSet", "RuleSetName", byRef, "", refused},
	{"AWS::SNS::Topic", "TopicName", "TopicName", "", refused},
	{"AWS::SQS::Queue", "QueueName", "QueueName", "", refused},
	{"AWS::SSM::Document", "Name", byRef, "", refused},
	{"AWS::SSM::Parameter", "Name", byRef, "", refused},
	{"AWS::SageMaker::Endpoint", "EndpointName", "EndpointName", "", refused},
	{"AWS::SageMaker::EndpointConfig", "EndpointConfigName", "EndpointConfigName", "", refused},
	{"AWS::SageMaker::Model", "ModelName", "ModelName", "", refused},
	{"AWS::SageMaker::NotebookInstance", "NotebookInstanceName", "NotebookInstanceName", "", refused},
	{"AWS::Scheduler::Schedule", "Name", byRef, "GroupName", refused},
	{"AWS::Scheduler::ScheduleGroup", "Name", byRef, "", refused},
	{"AWS::SecretsManager::Secret", "Name", "", "", refused},
	{"AWS::ServiceDiscovery::HttpNamespace", "Name", "", "", refused},
	{"AWS::ServiceDiscovery::Service", "Name", "Name", "NamespaceId DnsConfig/NamespaceId", refused},
	{"AWS::StepFunctions::Activity", "Name", "Name", "", refused},
	{StateMachineType, "StateMachineName", "Name", "", refused},
	{"AWS::Synthetics::Canary", "Name", byRef, "", refused},
	{"AWS::Timestream::Database", "DatabaseName", byRef, "", refused},
	{"AWS::Timestream::Table", "TableName", "Name", "DatabaseName", refused},
	{"AWS::WAFv2::IPSet", "Name", "", "Scope", refused},
	{"AWS::WAFv2::RegexPatternSet", "Name", "", "Scope", refused},
	{"AWS::WAFv2::RuleGroup", "Name", "", "Scope", refused},
	{"AWS::WAFv2::WebACL", "Name", "", "Scope", refused},
}
