package table

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var _ = c.Add(&Family, "dynamodb-table-invalid", report.Error, anyTable, regionalTable, globalTable)

var (
	createTable = c.API("dynamodb CreateTable")
	provisioned = c.Is("/BillingMode", "PROVISIONED").ByDefault()
	onDemand    = c.Is("/BillingMode", "PAY_PER_REQUEST")
	strong      = c.Is("MultiRegionConsistency", "STRONG")
	// A replica of another account's table takes its keys and capacity from there.
	ownTable = c.Holds("", func(p c.Pass, _ eval.Value) eval.Truth { return eval.Is(p.Owner.Get("GlobalTableSourceArn").Absent()) })
)

var anyTable = c.Table{Service: "DynamoDB", Noun: "table", Types: []string{stack.TableType, stack.GlobalTableType}, Rows: everyTableRows}

func everyTableRows() []*c.Row {
	return []*c.Row{
		{Name: "key-undefined", Source: c.CfnLint("E3039"), When: c.When(ownTable), Check: keysAreDefined,
			Says: "Each attribute of a key, the table's or an index's, is in `AttributeDefinitions`"},
		{Name: "attribute-unused", Source: c.CfnLint("E3039"), When: c.When(ownTable), Check: definitionsAreKeys,
			Says: "`AttributeDefinitions` names only attributes of keys"},
		{Name: "attribute-twice", Source: c.Preflight, Unique: []string{defined}},
		{Name: "key-shape", Source: createTable, CfnLint: []string{"E3008"}, Check: keyShapes,
			Says: "A key is `HASH`, then perhaps `RANGE`. A global index may have up to 4 of each"},
		{Name: "local-index-key", Source: c.Preflight, In: "LocalSecondaryIndexes/*", Check: localIndexKey,
			Says: "A local index has the table's hash key and a range key, and so has the table"},
		{Name: "local-index-count", Source: createTable, Key: "LocalSecondaryIndexes", Count: c.AtMost(5), Help: "make the others global indexes"},
		{Name: "index-name-twice", Source: c.Preflight, Unique: []string{"GlobalSecondaryIndexes/*/IndexName", "LocalSecondaryIndexes/*/IndexName"}},
		{Name: "projection", Source: c.Preflight, Check: projections,
			Says: "`NonKeyAttributes` goes with `INCLUDE`, only and always, and has at most 20 names"},
		{Name: "projection-total", Source: createTable, Check: projectedInAll, Says: "The indexes project at most 100 `NonKeyAttributes` in all"},
		{Name: "ttl-attribute", Source: c.Preflight, In: "TimeToLiveSpecification", When: c.When(c.Is("Enabled", "true")), Needs: []string{"AttributeName"}},
		{Name: "encryption-type", Source: createTable, CfnLint: []string{"E3030"}, Key: "SSESpecification/SSEType", Words: []string{"KMS"}},
		{Name: "encryption-off", Source: c.Preflight, In: "SSESpecification", When: c.When(c.Is("SSEEnabled", "false")), Forbids: []string{"SSEType"}},
		{Name: "names", Source: createTable, Check: names, Says: "The name of a table or index has 3 to 255 letters, digits, `_`, `.` and `-`"},
	}
}

var regionalTable = c.Table{Service: "DynamoDB", Noun: "table", Types: []string{stack.TableType}, Rows: regionalRows}

func regionalRows() []*c.Row {
	return []*c.Row{
		{Name: "throughput-missing", Source: c.CfnLint("E3639"), When: c.When(provisioned), Needs: []string{"ProvisionedThroughput"},
			Help: "add BillingMode: PAY_PER_REQUEST, or ProvisionedThroughput"},
		{Name: "index-throughput-missing", Source: c.Preflight, CfnLint: []string{"E3639"}, In: "GlobalSecondaryIndexes/*", When: c.When(provisioned),
			Needs: []string{"ProvisionedThroughput"}},
		{Name: "throughput-zero", Source: createTable, CfnLint: []string{"E3639"}, When: c.When(provisioned), Check: throughputZero,
			Says: "Provisioned throughput is 1 or more, on the table and on each global index"},
		{Name: "throughput-on-demand", Source: c.CfnLint("E3638"), When: c.When(onDemand), Check: throughputOnDemand,
			Says: "With `PAY_PER_REQUEST`, neither the table nor an index has provisioned throughput above 0"},
		{Name: "on-demand-limit", Source: c.Preflight, When: c.When(provisioned), Forbids: []string{"OnDemandThroughput", "GlobalSecondaryIndexes/*/OnDemandThroughput"}},
		{Name: "recovery-period", Source: c.Preflight, In: "PointInTimeRecoverySpecification",
			When: c.When(c.IsNot("PointInTimeRecoveryEnabled", "true")), Forbids: []string{"RecoveryPeriodInDays"}},
	}
}

var globalTable = c.Table{Service: "DynamoDB", Noun: "global table", Types: []string{stack.GlobalTableType}, Rows: globalRows}

func globalRows() []*c.Row {
	return []*c.Row{
		{Name: "write-settings-missing", Source: c.Preflight, When: c.When(provisioned, ownTable), Needs: []string{"WriteProvisionedThroughputSettings"},
			Help: "add BillingMode: PAY_PER_REQUEST, or WriteProvisionedThroughputSettings"},
		{Name: "index-write-settings-missing", Source: c.Preflight, In: "GlobalSecondaryIndexes/*", When: c.When(provisioned, ownTable),
			Needs: []string{"WriteProvisionedThroughputSettings"}},
		{Name: "write-settings-on-demand", Source: c.Preflight, When: c.When(onDemand),
			Forbids: []string{"WriteProvisionedThroughputSettings", "GlobalSecondaryIndexes/*/WriteProvisionedThroughputSettings"}},
		{Name: "global-on-demand-limit", Source: c.Preflight, When: c.When(provisioned, ownTable),
			Forbids: []string{"WriteOnDemandThroughputSettings", "Replicas/*/ReadOnDemandThroughputSettings"}},
		{Name: "replica-recovery-period", Source: c.Preflight, In: "Replicas/*/PointInTimeRecoverySpecification",
			When: c.When(c.IsNot("PointInTimeRecoveryEnabled", "true")), Forbids: []string{"RecoveryPeriodInDays"}},
		{Name: "replica-index", Source: c.Preflight, When: c.When(ownTable),
			Each: []string{"Replicas/*/GlobalSecondaryIndexes/*/IndexName"}, Among: []string{"GlobalSecondaryIndexes/*/IndexName"}},
		{Name: "stream-missing", Source: c.Preflight, Needs: []string{"StreamSpecification"},
			When: c.When(c.IsNot("MultiRegionConsistency", "STRONG"), c.Holds("it has several replicas", severalReplicas)),
			Help: "add StreamSpecification: {StreamViewType: NEW_AND_OLD_IMAGES}"},
		{Name: "strong-regions", Source: c.Preflight, When: c.When(strong), Check: strongRegions,
			Says: "A strongly consistent table spans exactly 3 regions, its witness included"},
		{Name: "strong-local-index", Source: c.Preflight, When: c.When(strong), Forbids: []string{"LocalSecondaryIndexes"}},
		{Name: "strong-ttl", Source: c.Preflight, When: c.When(strong), Key: "TimeToLiveSpecification/Enabled", Refuses: []string{"true"}},
		{Name: "witness-not-strong", Source: c.Preflight, When: c.When(c.IsNot("MultiRegionConsistency", "STRONG")), Forbids: []string{"GlobalTableWitnesses"}},
		{Name: "replica-key", Source: c.Preflight, In: "Replicas/*", Needs: []string{"SSESpecification"},
			When: c.When(c.Holds("another replica names a key", func(p c.Pass, _ eval.Value) eval.Truth {
				return p.Owner.Get().AnyAt("Replicas/*/SSESpecification/KMSMasterKeyId", eval.Value.Given)
			}))},
	}
}

func names(p c.Pass, table eval.Value) {
	for name := range table.All("TableName", "GlobalSecondaryIndexes/*/IndexName", "LocalSecondaryIndexes/*/IndexName") {
		// A part that is not known may be long enough, or make the name an ARN.
		text := fault.Text(p.Env.Resolve(name.Symbolic()))
		if text != "" && !strings.Contains(text, "${") && !c.Whole(`[\w.-]{3,255}|[\w.-]*\x00[\w.\x00-]*|(arn:|\x00.*[:/]).*`).MatchString(text) {
			p.Refuse(name, "has the name %s, which must be 3 to 255 letters, digits, underscores, dots and hyphens", name).
				Help("use only those characters, and at least 3")
		}
	}
}

var capacities = []string{"ProvisionedThroughput/*", "GlobalSecondaryIndexes/*/ProvisionedThroughput/*"}

func throughputZero(p c.Pass, table eval.Value) {
	for units := range table.All(capacities...) {
		if number, known := units.Float(); known && number < 1 {
			p.Refuse(units, "is provisioned with %s capacity units, where the least is 1", units).Help("write 1 or more, or BillingMode: PAY_PER_REQUEST")
		}
	}
}

func throughputOnDemand(p c.Pass, table eval.Value) {
	for throughput := range table.All("ProvisionedThroughput", "GlobalSecondaryIndexes/*/ProvisionedThroughput") {
		if throughput.AnyAt("*", func(units eval.Value) eval.Truth {
			number, _ := units.Float()
			return eval.Is(number > 0)
		}) == eval.Yes {
			p.Refuse(throughput.Use(), "has ProvisionedThroughput while BillingMode is PAY_PER_REQUEST").
				Help("remove ProvisionedThroughput").Note(table.Get("BillingMode"), "billed on demand")
		}
	}
}

func severalReplicas(_ c.Pass, table eval.Value) eval.Truth {
	replicas, _ := table.Get("Replicas").Count()
	return eval.Is(replicas > 1)
}

func strongRegions(p c.Pass, table eval.Value) {
	replicas, allReplicas := table.Get("Replicas").Count()
	witnesses, allWitnesses := table.Get("GlobalTableWitnesses").Count()
	if regions := replicas + witnesses; regions > 3 || regions < 3 && allReplicas && allWitnesses {
		p.Refuse(table.Get("Replicas"), "is strongly consistent over %d regions, where it takes exactly 3", regions).
			Help("give it three replicas, or two and a witness")
	}
}
