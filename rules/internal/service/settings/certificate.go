package settings

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var certificates = c.Table{Service: "ACM", Noun: "certificate", Types: []string{"AWS::CertificateManager::Certificate"}, Rows: certificateRows}

func certificateRows() []*c.Row {
	return []*c.Row{
		{Name: "validation-domain", Source: c.API("acm RequestCertificate"), CfnLint: []string{"E3503"}, In: "DomainValidationOptions/*", Check: validatesThroughParent,
			Says: "`ValidationDomain` is the name itself or a parent of it"},
		{Name: "certificate-name", Source: c.API("acm RequestCertificate"), Check: c.At(certifiable, "DomainName", "SubjectAlternativeNames/*"),
			Says: "A certificate's name is a host name with no final dot, and with `*` only as its first label"},
		{Name: "validation-unmatched", Source: c.Report("awsdocs/aws-cloudformation-user-guide#963"), Severity: report.Warning, In: "DomainValidationOptions/*",
			When: c.When(c.Set("HostedZoneId")), Check: validatesOwnName, Consequence: "so no record is written for it and the stack may wait until it times out",
			Says: "An option with a `HostedZoneId` is for one of the certificate's names (a warning)"},
	}
}

func certifiable(p c.Pass, name eval.Value) {
	stated, _ := p.Stated(name)
	if text := strings.TrimPrefix(fault.Text(stated), "*."); strings.HasSuffix(text, ".") || strings.ContainsAny(text, "*/: ") {
		p.Refuse(name, "is for %s, which is no host name that it can certify", name).Help("write it like www.example.com or *.example.com, with no final dot")
	}
}

func validatesOwnName(p c.Pass, option eval.Value) {
	// A name and its wildcard share one record.
	bare := func(v eval.Value) (string, bool) {
		text, known := v.Text()
		return strings.ToLower(strings.TrimPrefix(text, "*.")), known
	}
	name, known := bare(option.Get("DomainName"))
	isIt := func(v eval.Value) eval.Truth {
		own, ok := bare(v)
		return eval.Is(!ok || own == name)
	}
	if known && isIt(p.Owner.Get("DomainName")).Or(p.Owner.Get().AnyAt("SubjectAlternativeNames/*", isIt)) == eval.No {
		p.Refuse(option.Get("DomainName").Use(), "has a validation option for %s, which is none of its names", option.Get("DomainName")).
			Help("write the certificate's own DomainName, not that of the zone")
	}
}

func validatesThroughParent(p c.Pass, option eval.Value) {
	plain := func(key string) string {
		text, _ := option.Get(key).Text()
		return strings.ToLower(strings.TrimSuffix(text, "."))
	}
	if name, parent := plain("DomainName"), plain("ValidationDomain"); name != "" && parent != "" && !strings.HasSuffix("."+name, "."+parent) {
		p.Refuse(option.Get("ValidationDomain"), "validates %s through %s, which is neither that name nor a parent of it", name, parent).
			Help("write %s, or a domain that it lies in", strings.TrimPrefix(name, "*."))
	}
}
