# yaml-language-server: $schema=../../docs/pack.schema.json
# Content management systems and shop platforms in PHP, and the plugins and themes that are written for them.
kinds:
  cms-extension: {about: The system that a plugin or theme is written for., private: true}

extractors:
  - id: php-content/composer-types
    files: ['**/composer.json']
    select: $.type
    lenient: true
    emit: {cms-extension: "{value|match:'^(drupal|wordpress|typo3|magento|joomla|craft|shopware|prestashop|silverstripe|kirby|moodle|mediawiki)2?-'}"}

  - id: php-content/drupal-info
    files: ['**/*.info.yml']
    select: $.(core_version_requirement|core)
    lenient: true
    emit: {cms-extension: drupal}

  - id: php-content/wordpress-themes
    files: ['**/style.css']
    regex: '\A\s*/\*[\s*!]*Theme Name:'
    within: raw
    emit: {cms-extension: wordpress}

rules:
  - id: frameworks/craft-cms
    field: stack.frameworks
    value: craft-cms
    name: Craft CMS
    url: https://craftcms.com
    version: package:craftcms/cms or locked-package:craftcms/cms
    signals:
      - package:craftcms/cms or php:craft\{base,elements,web} or cms-extension:craft
      - configured(package:craftcms/cms) and config:craft

  - id: frameworks/drupal
    field: stack.frameworks
    value: drupal
    name: Drupal
    url: https://www.drupal.org
    version: package:drupal/{core,core-recommended} or locked-package:drupal/core
    signals:
      - package:drupal/{core,core-recommended}
      - php:Drupal\Core
      - cms-extension:drupal

  - id: frameworks/joomla
    field: stack.frameworks
    value: joomla
    name: Joomla
    url: https://www.joomla.org
    signals: php:Joomla\CMS or string:_JEXEC or cms-extension:joomla

  - id: frameworks/kirby
    field: stack.frameworks
    value: kirby
    name: Kirby
    url: https://getkirby.com
    signals: package:getkirby/cms or php:Kirby\Cms or cms-extension:kirby

  - id: frameworks/magento
    field: stack.frameworks
    value: magento
    name: Magento
    url: https://business.adobe.com/products/magento/open-source.html
    version: package:magento/product-{community,enterprise}-edition or locked-package:magento/product-{community,enterprise}-edition
    signals:
      - package:magento/product-{community,enterprise}-edition
      - php:Magento\Framework
      - cms-extension:magento

  - id: frameworks/mediawiki
    field: stack.frameworks
    value: mediawiki
    name: MediaWiki
    url: https://www.mediawiki.org
    signals: php:MediaWiki\{MediaWikiServices,Hook} or image:mediawiki or cms-extension:mediawiki

  - id: frameworks/moodle
    field: stack.frameworks
    value: moodle
    name: Moodle
    url: https://moodle.org
    signals: string:MOODLE_INTERNAL or cms-extension:moodle

  - id: frameworks/prestashop
    field: stack.frameworks
    value: prestashop
    name: PrestaShop
    url: https://www.prestashop-project.org
    signals: string:_PS_VERSION_ or cms-extension:prestashop

  - id: frameworks/shopware
    field: stack.frameworks
    value: shopware
    name: Shopware
    url: https://www.shopware.com
    version: package:shopware/core or locked-package:shopware/core
    signals: package:shopware/core or php:Shopware\Core or cms-extension:shopware

  - id: frameworks/silverstripe
    field: stack.frameworks
    value: silverstripe
    name: Silverstripe
    url: https://www.silverstripe.org
    version: package:silverstripe/{framework,recipe-cms} or locked-package:silverstripe/framework
    signals: package:silverstripe/{framework,recipe-cms} or php:SilverStripe or cms-extension:silverstripe

  - id: frameworks/statamic
    field: stack.frameworks
    value: statamic
    name: Statamic
    url: https://statamic.com
    version: package:statamic/cms or locked-package:statamic/cms
    signals:
      - package:statamic/cms
      - php:Statamic
      - path:config/statamic/*.php

  - id: frameworks/sylius
    field: stack.frameworks
    value: sylius
    name: Sylius
    url: https://sylius.com
    version: package:sylius/sylius or locked-package:sylius/sylius
    signals: package:sylius/sylius or php:Sylius\Component\Core

  - id: frameworks/typo3
    field: stack.frameworks
    value: typo3
    name: TYPO3
    url: https://typo3.org
    version: package:typo3/cms-core or locked-package:typo3/cms-core
    signals: package:typo3/cms-core or php:TYPO3\CMS or cms-extension:typo3 or path:**/ext_emconf.php

  - id: frameworks/woocommerce
    field: stack.frameworks
    value: woocommerce
    name: WooCommerce
    url: https://woocommerce.com
    signals: php:Automattic\WooCommerce[value!=*Client] or code:"wc_get_order(" or code:"wc_get_product("

  - id: frameworks/wordpress
    field: stack.frameworks
    value: wordpress
    name: WordPress
    url: https://wordpress.org
    signals:
      - package:{roots,johnpbloch}/wordpress
      - config:{wp-config.php,wp-content}
      - code:"add_action("[language=php]
      - code:"add_filter("[language=php]
      - cms-extension:wordpress
      - image:wordpress

tests:
  - name: plugins-and-themes-name-their-system
    files:
      a/composer.json: '{"name": "acme/news", "type": "typo3-cms-extension"}'
      b/composer.json: '{"name": "acme/bins"}'
      b/bins.info.yml: "name: Bins\ntype: module\ncore_version_requirement: ^11\n"
      c/composer.json: '{"name": "acme/plain"}'
      c/style.css: "/*\nTheme Name: Plain\n*/\n"
      d/composer.json: '{"name": "acme/clock"}'
      d/mod_clock.php: "<?php\ndefined('_JEXEC') or die;\n"
    expect: {asserted: [a=typo3, b=drupal, c=wordpress, d=joomla]}
  - name: a-part-of-a-system-is-not-the-system
    files:
      composer.json: '{"type": "library", "require": {"typo3/phar-stream-wrapper": "^3.1", "joomla/string": "^3.0"}}'
      a.php: "<?php\nuse TYPO3\\PharStreamWrapper\\Manager;\nuse Joomla\\String\\StringHelper;\n"
    expect: {not_asserted: [typo3, joomla]}

  - name: a-distribution-brings-the-system
    why: The lockfile gives the version of what code uses, and is no sign of use itself.
    files:
      composer.json: '{"require": {"acme/distribution": "^2.0"}}'
      composer.lock: '{"packages": [{"name": "drupal/core", "version": "10.3.1"}, {"name": "typo3/cms-core", "version": "v12.4.0"}]}'
      src/Page.php: "<?php\nuse Drupal\\Core\\Url;\n"
    expect: {majors: {drupal: 10}, not_asserted: [typo3]}
