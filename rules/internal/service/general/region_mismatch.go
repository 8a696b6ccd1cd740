package general

import (
	"slices"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/region"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

// globalRegion is where the global services of the partition aws keep what they use.
const globalRegion = "us-east-1"

var _ = c.Add(&Family, "region-mismatch", report.Error, slices.Concat(globalTables, ownRegionTables)...)

// globalTables hold what the global services take only from one region.
var globalTables = []c.Table{
	{Service: "CloudFront", Noun: "distribution", Types: []string{"AWS::CloudFront::Distribution"}, Rows: distributionRows},
	{Service: "Cognito", Noun: "domain", Types: []string{"AWS::Cognito::UserPoolDomain"}, Rows: cognitoDomainRows},
	{Service: "API Gateway", Noun: "edge domain", Types: []string{"AWS::ApiGateway::DomainName"}, Rows: edgeDomainRows},
	{Service: "AppSync", Noun: "domain", Types: []string{"AWS::AppSync::DomainName"}, Rows: appSyncDomainRows},
	{Service: "Route 53", Noun: "hosted zone", Types: []string{"AWS::Route53::HostedZone"}, Rows: hostedZoneRows},
	{Service: "Route 53", Noun: "signing key", Types: []string{"AWS::Route53::KeySigningKey"}, Rows: signingKeyRows},
}

func distributionRows() []*c.Row {
	return []*c.Row{
		inGlobalRegion("viewer-certificate", "certificate", "DistributionConfig/ViewerCertificate/AcmCertificateArn"),
		inGlobalRegion("default-edge-function", "Lambda@Edge function", "DistributionConfig/DefaultCacheBehavior/LambdaFunctionAssociations/*/LambdaFunctionARN"),
		inGlobalRegion("edge-function", "Lambda@Edge function", "DistributionConfig/CacheBehaviors/*/LambdaFunctionAssociations/*/LambdaFunctionARN"),
	}
}

func cognitoDomainRows() []*c.Row {
	return []*c.Row{
		inGlobalRegion("cognito-certificate", "certificate", "CustomDomainConfig/CertificateArn"),
	}
}

func edgeDomainRows() []*c.Row {
	return []*c.Row{
		inGlobalRegion("edge-certificate", "certificate", "CertificateArn", c.Is("/EndpointConfiguration/Types/*", "EDGE")),
	}
}

func appSyncDomainRows() []*c.Row {
	return []*c.Row{
		inGlobalRegion("appsync-certificate", "certificate", "CertificateArn"),
	}
}

func hostedZoneRows() []*c.Row {
	return []*c.Row{
		inGlobalRegion("query-log", "query log group", "QueryLoggingConfig/CloudWatchLogsLogGroupArn"),
	}
}

func signingKeyRows() []*c.Row {
	return []*c.Row{
		inGlobalRegion("signing-key", "KMS key", "KeyManagementServiceArn"),
	}
}

func inGlobalRegion(name, noun, path string, when ...c.Condition) *c.Row {
	return &c.Row{
		Name: name, Source: c.Preflight, In: path, When: when,
		Says: "The " + noun + " in `" + c.Label(path) + "` is in " + globalRegion,
		Check: func(p c.Pass, v eval.Value) {
			named := regionOf(p, v)
			where := named
			if named == "" && len(p.Env.Regions()) > 0 && isInOwnRegion(p, v) {
				named, _ = p.Env.Region()
				where = elsewhere(p, globalRegion)
			}
			if named != "" && missesGlobalRegion(named) {
				p.Refuse(v, "has a %s in %s, where only one in %s will do", noun, where, globalRegion).
					Help("create the %s in %s, and pass its ARN in", noun, globalRegion)
			}
		},
	}
}

// missesGlobalRegion reports whether a region is another one of globalRegion's partition.
func missesGlobalRegion(name string) bool {
	return name != globalRegion && eval.InRegion(name, eval.Partition) == "aws"
}

func arnIn(p c.Pass, v eval.Value) (stack.ARN, bool) {
	text := v.Symbolic()
	if _, whole := v.Parameter(); whole {
		text = p.Env.Resolve(text)
	}
	return stack.ParseARN(text)
}

func followsStack(arn stack.ARN) bool {
	return slices.ContainsFunc(arn.Region, func(part eval.Part) bool { return part.Text == eval.Region })
}

// regionOf returns the region that an ARN spells out, or "". It never guesses the stack's own.
func regionOf(p c.Pass, v eval.Value) string {
	arn, ok := arnIn(p, v)
	if !ok || followsStack(arn) {
		return ""
	}
	name, _ := p.Env.Resolve(arn.Region).Literal()
	if partition, known := arn.Partition.Literal(); !region.IsWellFormed(name) || known && partition != eval.InRegion(name, eval.Partition) {
		return ""
	}
	return name
}

// isInOwnRegion reports whether a value names what lies wherever the stack does.
func isInOwnRegion(p c.Pass, v eval.Value) bool {
	if text := v.Symbolic(); len(text) > 0 && (text[0].Kind == eval.Ref || text[0].Kind == eval.Attribute) {
		return p.Resource(text[0].Text).Is("AWS::CertificateManager::Certificate", "AWS::Lambda::Version", "AWS::Logs::LogGroup", stack.KeyType)
	}
	arn, ok := arnIn(p, v)
	return ok && followsStack(arn)
}
