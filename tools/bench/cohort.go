package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// jointFiles are an invented joint VCF of so many trios, its pedigree and a table of signs.
func (l *lab) jointFiles(families int) (paths []string) {
	patients := l.file("patients.tsv", func() []byte {
		table, random := []byte("gene\thpo\n"), seeded(0)
		for _, gene := range some(random, l.pool.diseaseGenes, 500) {
			table = fmt.Appendf(table, "%s\t%s\n", gene, strings.Join(l.entries(random, "terms"), ","))
		}
		return table
	})
	folder := l.once(fmt.Sprint("joint-", families), func(folder string) {
		check(os.Mkdir(folder, 0o700))
		l.output("go", "run", "./tools/cohorts", "-families", strconv.Itoa(families), "joint", patients, folder)
		plain := filepath.Join(folder, "joint.vcf")
		l.output("bcftools", "view", "--output-type", "z1", "--output", plain+".gz", plain)
		check(os.Remove(plain))
	})
	for _, name := range []string{"joint.vcf.gz", "joint.ped", "signs.tsv"} {
		paths = append(paths, filepath.Join(folder, name))
	}
	return paths
}

// cohortInPage reads the files, and shows the first page of families.
func (l *lab) cohortInPage(files []string) outcome {
	return together(l.browser.calls(now.site(),
		call{Op: "readCohort", Args: object{"names": files, "query": object{}}, Files: files},
		call{Op: "cohort", Args: object{"limit": 50}}))
}

func (l *lab) cohorts() []figure {
	files := l.jointFiles(100)
	view := l.timed("bcftools", "view", files[0])
	native := l.timed(now.command(), "cohort", "--vcf", files[0], "--ped", files[1], "--batch", files[2])
	return []figure{
		{work: "A cohort of 300 samples in the command, over `bcftools view`", value: native, baseline: view, target: 0.5},
		{work: "The same in Chromium, over `bcftools view`", value: l.cohortInPage(files).Time, baseline: view, target: 2},
	}
}

func (l *lab) cohortGrowth() []figure {
	const work = "100 over 10 trios of a joint VCF"
	usual, large := l.cohortInPage(l.jointFiles(10)), l.cohortInPage(l.jointFiles(100))
	return []figure{
		{work: work, value: large.Time, baseline: usual.Time, target: 10},
		{work: work + ": memory", value: large.Memory, baseline: usual.Memory, unit: "MB"},
	}
}
