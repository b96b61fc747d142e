package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strings"
)

// apiPackage is read from source, which has the comments and constants that reflection lacks.
type apiPackage struct {
	declared []*declaredType
	// constants are the untyped ones.
	constants []constant
}

type constant struct{ name, value string }

type declaredType struct {
	name, doc string
	// definition is nil for a struct, which has bases and fields.
	definition ast.Expr
	bases      []string
	fields     []field
	// members are the constants of a string type.
	members []string
}

type field struct {
	key, doc string
	optional bool
	goType   ast.Expr
}

func readPackage(dir string) (*apiPackage, error) {
	paths, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil || len(paths) == 0 {
		return nil, fmt.Errorf("no Go files in %s", dir)
	}
	p, members := new(apiPackage), map[string][]string{}
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err != nil {
			return nil, err
		}
		for _, declaration := range file.Decls {
			if general, ok := declaration.(*ast.GenDecl); ok {
				p.add(general, members)
			}
		}
	}
	for _, t := range p.declared {
		t.members = members[t.name]
	}
	return p, nil
}

func (p *apiPackage) add(declaration *ast.GenDecl, members map[string][]string) {
	for _, spec := range declaration.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			if spec.Name.IsExported() {
				p.declared = append(p.declared, readType(spec, declaration.Doc.Text()))
			}
		case *ast.ValueSpec:
			if declaration.Tok != token.CONST || len(spec.Values) != 1 || !spec.Names[0].IsExported() {
				continue
			}
			literal, ok := spec.Values[0].(*ast.BasicLit)
			if named, typed := spec.Type.(*ast.Ident); ok && typed {
				members[named.Name] = append(members[named.Name], literal.Value)
			} else if ok {
				p.constants = append(p.constants, constant{spec.Names[0].Name, literal.Value})
			}
		}
	}
}

func readType(spec *ast.TypeSpec, doc string) *declaredType {
	t := &declaredType{name: spec.Name.Name, doc: doc}
	structure, ok := spec.Type.(*ast.StructType)
	if !ok {
		t.definition = spec.Type
		return t
	}
	for _, f := range structure.Fields.List {
		if len(f.Names) == 0 {
			t.bases = append(t.bases, typeOf(f.Type))
		} else if f.Tag != nil {
			key, options, _ := strings.Cut(reflect.StructTag(strings.Trim(f.Tag.Value, "`")).Get("json"), ",")
			if key != "-" {
				t.fields = append(t.fields, field{key: key, doc: f.Doc.Text(), optional: strings.HasPrefix(options, "omit"), goType: f.Type})
			}
		}
	}
	return t
}
