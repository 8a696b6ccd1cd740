package general

import (
	"strings"
	"sync"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/spec"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var _ = Family.Add(check.Rule{ID: "service-retired", Severity: report.Error, Check: checkServiceRetired})

// phase is how far a service is on its way out.
type phase uint8

const (
	closed phase = iota + 1
	closing
	noNewCustomers
)

type retirement struct {
	phase phase
	date  string
}

// retirements holds services, and single types as Service::Type. Source: what cloudformation-validate 1.17.1 says of
// each type, in its checks E3710, W3696 and W3697. Its data is of spec.Date.
var retirements = sync.OnceValue(func() map[string]retirement {
	all := map[string]retirement{}
	for phase, dates := range map[phase]map[string]string{
		closed: {
			"2022-11-09": "IoTThingsGraph", "2024-05-01": "OpsWorks", "2024-06-30": "NimbleStudio", "2024-07-25": "CodeStar",
			"2025-07-31": "QLDB", "2025-09-10": "RoboMaker", "2025-10-07": "AppTest", "2025-10-17": "Evidently",
			"2025-11-12": "MediaStore", "2025-12-15": "IoTAnalytics", "2026-01-27": "KinesisAnalytics",
			"2026-03-31": "SimSpaceWeaver", "2026-05-20": "Inspector Panorama VoiceID", "2026-10-07": "FinSpace",
		},
		closing: {
			"2026-09-30": "AppMesh", "2026-10-07": "Greengrass LookoutEquipment Proton WAF WAFRegional", "2026-10-30": "Pinpoint",
			"2027-03-31": "WorkSpacesThinClient", "2027-09-29": "DevOpsGuru ManagedBlockchain",
		},
		noNewCustomers: {
			"2024-07-25": "Cloud9", "2024-07-29": "Forecast", "2024-10-01": "AutoScaling::LaunchConfiguration",
			"2025-06-20": "Timestream::Database Timestream::ScheduledQuery Timestream::Table",
			"2025-10-07": "CodeGuruReviewer FraudDetector IoTSiteWise::AccessPolicy IoTSiteWise::Dashboard IoTSiteWise::Portal IoTSiteWise::Project",
			"2025-11-07": "M2 Omics::AnnotationStore Omics::VariantStore S3ObjectLambda SSMIncidents",
			"2026-03-31": "AppRunner AuditManager CloudTrail::EventDataStore IoTFleetWise Route53RecoveryReadiness",
			"2026-06-30": `Bedrock::Agent Bedrock::AgentAlias DirectoryService::SimpleAD IoT::SecurityProfile Kendra QBusiness
				SageMaker::DataQualityJobDefinition SageMaker::HumanTaskUi SageMaker::ModelBiasJobDefinition
				SageMaker::ModelExplainabilityJobDefinition SageMaker::ModelQualityJobDefinition SageMaker::MonitoringSchedule
				ServiceCatalogAppRegistry`,
			"2026-09-29": "WorkSpacesWeb",
		},
	} {
		for date, names := range dates {
			for name := range strings.FieldsSeq(names) {
				all[name] = retirement{phase, date}
			}
		}
	}
	return all
})

// successorOf returns the types that took over from a service's or from one type, where that is plain.
func successorOf(name string) string {
	switch name {
	case "WAF", "WAFRegional":
		return "AWS::WAFv2"
	case "KinesisAnalytics", "Inspector", "Greengrass":
		return "AWS::" + name + "V2"
	case "AutoScaling::LaunchConfiguration":
		return stack.LaunchTemplateType
	}
	return ""
}

// retiredName returns the name under which a type, or else its service, is among the retirements.
func retiredName(resourceType string) (name string, listed bool) {
	name, isAWS := strings.CutPrefix(resourceType, "AWS::")
	if _, listed = retirements()[name]; !listed {
		name, _, _ = strings.Cut(name, "::")
		_, listed = retirements()[name]
	}
	return name, listed && isAWS
}

func checkServiceRetired(p *check.Pass) {
	for _, r := range p.Written {
		if name, listed := retiredName(r.Type); listed && !p.Rewritten(r.Node) {
			for range r.Scenarios() {
				reportRetired(p, r, name)
			}
		}
	}
	for cluster := range p.Each("AWS::RDS::DBCluster") {
		if mode := cluster.Get("EngineMode"); c.IsOneOf(mode, "serverless") == eval.Yes {
			p.Report(mode, "cluster %s has EngineMode serverless, which is Aurora Serverless v1 and has closed, so RDS refuses to create it", cluster.ID).
				Kind("closed").Help("remove EngineMode, set ServerlessV2ScalingConfiguration, and add an instance of class db.serverless")
		}
	}
}

func reportRetired(p *check.Pass, r *stack.Resource, name string) {
	var finding *check.Finding
	at, end, help := r.Node.Get("Type"), retirements()[name], "move to another service, and remove the resource"
	switch {
	case end.phase == closed:
		finding = p.Report(at, "%s is an %s, whose service closed on %s, so it cannot be created", r.ID, r.Type, end.date).Kind("closed").RootCause()
	case end.phase == closing && end.date <= spec.Date():
		finding = p.Report(at, "%s is an %s, whose service was due to close on %s, so expect it to fail", r.ID, r.Type, end.date).Severity(report.Warning)
	case end.phase == closing:
		finding = p.Report(at, "%s is an %s, whose service closes on %s, and it stops working then", r.ID, r.Type, end.date).Severity(report.Warning)
	default:
		finding = p.Report(at, "%s is an %s, which AWS's data lists as closed to new customers as of %s, so it may fail in a new account",
			r.ID, r.Type, end.date).Kind("restricted").Severity(report.Info)
		help = "deploy it only to accounts that already use it, or move to another service"
	}
	if successor := successorOf(name); successor != "" {
		help = "move to " + successor
	}
	finding.Help("%s", help)
}
