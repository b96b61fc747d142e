// Package geneset asks of a set of genes whether they lie closer in a network than equally well-known
// genes do, which groups they form, and which terms they share. docs/gene-sets.md has the methods.
package geneset
