package database

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/network"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var (
	postgres = c.Holds("it runs PostgreSQL", runs("postgres", "aurora-postgresql"))
	mysql    = c.Holds("it runs MySQL or MariaDB", runs("mysql", "mariadb", "aurora-mysql"))
)

var engineLimits = c.Table{
	Service: "RDS", Noun: "database", Types: []string{instanceType, clusterType},
	Others: []string{"AWS::DocDB::DBCluster"}, Rows: engineLimitsRows,
}

func engineLimitsRows() []*c.Row {
	return []*c.Row{
		{Name: "user-reserved", Source: c.Preflight, When: c.When(fresh, standalone), Key: "MasterUsername", Refuses: []string{"rdsadmin"}, Help: "choose a name that is not reserved"},
		{Name: "user-reserved-postgres", Source: c.Report("aws/aws-cdk#10579"), When: c.When(postgres, fresh, standalone), Key: "MasterUsername", Refuses: []string{"admin"},
			Help: "choose a name that is not reserved, such as postgres"},
		{Name: "user-prefix-postgres", Source: c.Report("DataShades/ckan-aws-templates#6"), When: c.When(postgres, fresh, standalone), Check: userIsNoSystemRole,
			Says: "PostgreSQL's `MasterUsername` does not start with `pg_`"},
		{Name: "user-reserved-documents", Source: c.Report("aws/aws-cdk#13295"), Types: []string{"AWS::DocDB::DBCluster"}, When: c.When(fresh),
			Key: "MasterUsername", Refuses: []string{"admin"}, Consequence: "so DocumentDB refuses it", Help: "choose a name that is not reserved"},
		{Name: "logs-postgres", Source: c.Preflight, When: c.When(postgres), Key: "EnableCloudwatchLogsExports/*", Refuses: []string{"audit", "error", "general", "slowquery"},
			Help: "write postgresql"},
		{Name: "logs-mysql", Source: c.Preflight, When: c.When(mysql), Key: "EnableCloudwatchLogsExports/*", Refuses: []string{"postgresql", "upgrade"},
			Help: "write audit, error, general or slowquery"},
		{Name: "backtrack", Source: c.Preflight, Types: []string{clusterType}, When: c.When(c.Is("Engine", "aurora-postgresql")), Key: "BacktrackWindow", Range: c.AtMost(0),
			Help: "remove BacktrackWindow: only Aurora MySQL has it"},
		{Name: "name-sql-server", Source: c.Preflight, Types: []string{instanceType},
			When: c.When(c.Holds("it runs SQL Server", runs("sqlserver-ex", "sqlserver-web", "sqlserver-se", "sqlserver-ee"))), Forbids: []string{"DBName"}},
	}
}

var subnetGroups = c.Table{Service: "RDS", Noun: "subnet group", Types: []string{"AWS::RDS::DBSubnetGroup"}, Rows: subnetGroupRows}

func subnetGroupRows() []*c.Row {
	return []*c.Row{
		{Name: "one-zone", Source: c.Report("aws/aws-cdk#8279"), Severity: report.Warning, In: "SubnetIds", Check: coversTwoZones,
			Says: "A subnet group covers two zones (a warning, since a Local Zone or an Outpost needs only one)"},
	}
}

func userIsNoSystemRole(p c.Pass, database eval.Value) {
	user := database.Get("MasterUsername")
	if name, _ := user.Text(); strings.HasPrefix(name, "pg_") {
		p.Refuse(user, "has a MasterUsername that starts with pg_, which PostgreSQL keeps for its own roles").Help("choose another name")
	}
}

func coversTwoZones(p c.Pass, list eval.Value) {
	subnets, known := list.Items()
	if !known || len(subnets) == 0 || network.Subnet(p.Stack, subnets[0]) == nil {
		return
	}
	if !slices.ContainsFunc(subnets[1:], func(other eval.Value) bool { return !network.SameZone(p.Stack, subnets[0], other) }) {
		p.Refuse(list.Use(), "has subnets in only one zone, where it needs two").Help("add a subnet of another zone, even for a database in a single one")
	}
}
