# deploy/release sets the variables, and runs nfpm in a folder with deploy/, docs/, LICENSE and what it has built.
name: arcade
arch: ${GOARCH}
version: ${PACKAGE_VERSION}
version_schema: none
maintainer: ${MAINTAINER}
license: MIT
section: net
priority: optional
description: |-
  game lobby that people reach with ssh
  A server of terminal games with high-score boards, tables for two,
  replays and a public score site.

contents:
  - { src: arcade, dst: /usr/lib/arcade/arcade }
  - { src: deploy/package/wrapper, dst: /usr/bin/arcade, file_info: { mode: 0755 } }
  - { src: docs, dst: /usr/share/doc/arcade, type: tree }
  - { src: LICENSE, dst: /usr/share/doc/arcade/copyright }
  - { src: NOTICES, dst: /usr/share/doc/arcade/NOTICES }

  # Any edit to these two files makes dpkg stop an upgrade to ask every owner who has edited theirs.
  - { src: deploy/package/admins, dst: /etc/arcade/admins, type: config|noreplace }
  - { src: deploy/package/default, dst: /etc/default/arcade, type: config, packager: deb }

  - { src: deploy/systemd/*, dst: /lib/systemd/system/, packager: deb }
  - { src: changelog.gz, dst: /usr/share/doc/arcade/changelog.gz, packager: deb }
  - { src: deploy/package/debian/lintian, dst: /usr/share/lintian/overrides/arcade, packager: deb }

  - { src: deploy/package/default, dst: /etc/default/arcade, type: config|noreplace, packager: rpm, file_info: { mode: 0640, group: arcade } }
  - { src: deploy/systemd/*, dst: /usr/lib/systemd/system/, packager: rpm }
  - { dst: /usr/lib/arcade, type: dir, packager: rpm }
  - { dst: /etc/arcade, type: dir, packager: rpm }

overrides:
  deb:
    depends: [passwd]
    scripts:
      postinstall: deploy/package/debian/postinst
      preremove: deploy/package/debian/prerm
      postremove: deploy/package/debian/postrm
  rpm:
    depends: [/usr/sbin/useradd, /usr/bin/setpriv]
    scripts:
      preinstall: deploy/package/rpm/pre
      postinstall: deploy/package/rpm/post
      preremove: deploy/package/rpm/preun
